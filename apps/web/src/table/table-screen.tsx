import type { VNode } from 'preact';
import { BUSY, Notice, Waiting } from '../notice.js';
import { useAfter } from '../use-after.js';
import { plural, sentence } from '../words.js';
import { Felt } from './felt.js';
import { Hand } from './hand.js';
import { Lobby } from './lobby.js';
import { Scores } from './scores.js';
import { useTable, type Sitting } from './use-table.js';

/** Handing a seat to a bot, and taking it back. */
function Absences({ table, ask }: Sitting): VNode | null {
  const { you, players, handOver, status } = table;
  const isLate = useAfter(handOver?.in, table);
  if (!you || status === 'over') return null;
  const isAway = players.some(({ name, bot }) => bot && name === you.name);
  return (
    <div class="actions absences">
      <button
        type="button"
        class={isAway ? 'primary' : ''}
        onClick={() => ask(isAway ? 'take-back' : 'leave')}
      >
        {isAway
          ? 'Take my seat back from the bot'
          : status === 'waiting'
            ? 'Leave the table'
            : 'Let a bot play for me'}
      </button>
      {isLate && handOver!.name !== you.name && (
        <button
          type="button"
          class="primary"
          onClick={() => ask('hand-over', { name: handOver!.name })}
        >
          <span>
            Let a bot play for <bdi>{handOver!.name}</bdi>
          </span>
        </button>
      )}
    </div>
  );
}

function Match(sitting: Sitting): VNode {
  const { status, you, round, points, rules, turn, stopped } = sitting.table;
  return (
    <>
      {status === 'playing' ? (
        <>
          <h1 class="visually-hidden">Uno, round {round}</h1>
          {stopped && <Notice text={sentence(`play has stopped: ${stopped}`)} />}
          <Felt {...sitting} />
          {you ? (
            <Hand {...sitting} />
          ) : (
            <p class="tip">
              The match has begun, so you are watching. <bdi>{turn}</bdi> is playing.
            </p>
          )}
        </>
      ) : (
        <Scores {...sitting} />
      )}
      <Notice text={sitting.request.error} />
      <small>
        Round {round}, to {plural(points, 'point')}, with {rules.join(', ')}.
      </small>
    </>
  );
}

export function TableScreen({ id }: { id: string }): VNode {
  const { sitting, loss } = useTable(id);
  const isGone = loss?.code === 'table-not-found';
  const waiting = loss ? `${loss.message} Trying again…` : !!sitting?.request.isBusy && BUSY;
  return (
    <div class="sitting" data-busy={sitting?.request.isBusy}>
      {sitting ? (
        <>
          {sitting.table.status === 'waiting' ? <Lobby {...sitting} /> : <Match {...sitting} />}
          <Absences {...sitting} />
        </>
      ) : (
        <section class="panel">
          <h1>{isGone ? 'There is no such table' : 'Opening the table…'}</h1>
          {isGone && (
            <a class="button primary" href="#/play">
              Open another
            </a>
          )}
        </section>
      )}
      <Waiting text={!isGone && waiting} />
    </div>
  );
}
