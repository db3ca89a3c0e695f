// The buttons at the bottom of the scores, which lead to the next round or to a rematch.
import type { RoomView } from '@arbitro/domain-uno';
import type { VNode } from 'preact';
import { MoveClock } from './move-clock.js';
import { MISSED_TURN_WARNING } from './prompt-warning.js';
import { goToRematch } from './rematch.js';
import { isBotInYourSeat, isYourTurn, yourNameAt } from './table-queries.js';
import { dealNextRound } from './tables-api.js';
import { useLiveRematch } from './use-live-rematch.js';
import type { SessionProps } from './use-table-session.js';

/** Tells a user who is still reading the scores what is happening to their seat. */
function describeStart(subject: string, table: RoomView): string {
  const hasBegun = `${subject} has begun`;
  if (isBotInYourSeat(table)) return `${hasBegun}, and a bot is playing for you.`;
  const sentence = isYourTurn(table) ? `${hasBegun}, and it is your turn.` : `${hasBegun}.`;
  return table.missedTurn ? `${sentence} ${MISSED_TURN_WARNING}` : sentence;
}

function describeRematch(rematch: RoomView): string {
  if (rematch.status === 'waiting') return 'A rematch is being set up.';
  if (rematch.status === 'over') return 'The rematch is over too.';
  return describeStart('The rematch', rematch);
}

interface NextRoundProps extends SessionProps {
  finishedRound: RoomView;
  onContinue(): void;
}

export function NextRoundButton({ session, finishedRound, onContinue }: NextRoundProps): VNode {
  const { table } = session;
  const isSpectator = !table.you;
  // Any player can deal, so the next round may begin while the user is reading the scores.
  const isDealt = table.round > finishedRound.round;
  async function dealAndContinue(): Promise<void> {
    const hasSucceeded = await session.run(() => dealNextRound(finishedRound));
    if (hasSucceeded) onContinue();
  }
  return (
    <>
      <p role="status">
        {isDealt && describeStart(`Round ${table.round}`, table)}
        {!isDealt && isSpectator && 'Waiting for the next round.'}
      </p>
      {isYourTurn(table) && <MoveClock session={session} />}
      {(isDealt || !isSpectator) && (
        <button type="button" class="primary" onClick={isDealt ? onContinue : dealAndContinue}>
          {isDealt ? `Go to round ${table.round}` : 'Next round'}
        </button>
      )}
    </>
  );
}

function rematchLabelFor(table: RoomView): string {
  if (!table.rematch) return 'Rematch';
  return yourNameAt(table) ? 'Join the rematch' : 'Go to the rematch';
}

export function RematchButtons({ session: { table, run } }: SessionProps): VNode {
  const rematch = useLiveRematch(table);
  const isSpectator = yourNameAt(table) === undefined;
  const go = (options: { deal: boolean }): void => void run(() => goToRematch(table, options));
  return (
    <>
      <p role="status">{rematch && describeRematch(rematch.table)}</p>
      {rematch && isYourTurn(rematch.table) && <MoveClock session={rematch} />}
      {(table.rematch || !isSpectator) && (
        <button type="button" class="primary" onClick={() => go({ deal: true })}>
          {rematchLabelFor(table)}
        </button>
      )}
      {!table.rematch && !isSpectator && (
        <button type="button" onClick={() => go({ deal: false })}>
          Change players
        </button>
      )}
    </>
  );
}
