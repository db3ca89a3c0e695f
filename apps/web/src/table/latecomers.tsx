// A friend who comes after the first deal asks for a seat, and waits in a queue for the next deal.
import type { RoomView } from '@arbitro/domain-uno';
import type { VNode } from 'preact';
import { JoinForm, RemovalNotice } from './join-form.js';
import { areYouHost } from './table-queries.js';
import type { SessionProps } from './use-table-session.js';

function whenLatecomersPlay({ status, round, rounds }: RoomView): string {
  if (status === 'over' || round === rounds) return 'in the rematch';
  const nextRound = `from round ${round + 1}`;
  return status === 'playing' ? `${nextRound}, or in the rematch if the match ends` : nextRound;
}

function AskForSeat({ session }: SessionProps): VNode | null {
  const { latecomers, status, players, queue = [], seats } = session.table;
  if (!latecomers || status === 'over') return null;
  if (players.length + queue.length >= seats)
    return <p class="muted">Every seat is taken, but you may watch.</p>;
  return <JoinForm session={session} />;
}

/** Lets a spectator ask for a seat, and tells a latecomer when they will play. */
export function LatecomerPanel({ session }: SessionProps): VNode | null {
  const { table, leave } = session;
  if (table.you) return null;
  return (
    <div class="latecomer-panel stack">
      <RemovalNotice session={session} />
      <p role="status">
        {table.queued && (
          <>
            You are in the queue, <bdi>{table.queued}</bdi>. You play {whenLatecomersPlay(table)}.
          </>
        )}
      </p>
      {table.queued ? (
        <button type="button" onClick={leave}>
          Leave the queue
        </button>
      ) : (
        <AskForSeat session={session} />
      )}
    </div>
  );
}

/** One short line for the header of a round. The menu has the whole list. */
export function QueueSummary({ table: { queue = [] } }: { table: RoomView }): VNode | null {
  if (queue.length === 0) return null;
  return (
    <p class="queue-summary">
      <bdi>{queue[0]}</bdi>
      <span>{queue.length === 1 ? ' waits to join' : ` and ${queue.length - 1} more wait`}</span>
    </p>
  );
}

/** Lists the latecomers. The host can remove each of them. */
export function QueueList({ session: { table, sendCommand } }: SessionProps): VNode | null {
  const { queue = [], queued, rematch } = table;
  // Once there is a rematch, the latecomers have seats there and no longer wait.
  if (queue.length === 0 || rematch) return null;
  return (
    <section class="queue">
      <h2>Waiting for a seat</h2>
      <p class="muted">They play {whenLatecomersPlay(table)}, and start with 0 points.</p>
      <ul class="seat-list">
        {queue.map((name) => (
          <li key={name}>
            <span>
              <bdi>{name}</bdi> {name === queued && <small>(you)</small>}
            </span>
            {areYouHost(table) && (
              <button
                type="button"
                aria-label={`Remove ${name}`}
                onClick={() => sendCommand('remove', { name })}
              >
                Remove
              </button>
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}
