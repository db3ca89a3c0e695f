// The buttons at the bottom of the scores, which lead to the next round or to a rematch.
import type { RoomView } from '@arbitro/domain-uno';
import type { VNode } from 'preact';
import { hrefOf } from '../route.js';
import { MoveClock } from './move-clock.js';
import { startRematch } from './start-match.js';
import { isBotInYourSeat, isYourTurn } from './table-queries.js';
import { dealNextRound } from './tables-api.js';
import type { SessionProps } from './use-table-session.js';

function describeNewRound(table: RoomView): string {
  const hasBegun = `Round ${table.round} has begun`;
  if (isBotInYourSeat(table)) return `${hasBegun}, and a bot is playing for you.`;
  return isYourTurn(table) ? `${hasBegun}, and it is your turn.` : `${hasBegun}.`;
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
        {isDealt && describeNewRound(table)}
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

export function RematchButtons({ session: { table, run } }: SessionProps): VNode | null {
  if (!table.you) {
    if (!table.rematch) return null;
    return (
      <a class="button primary" href={hrefOf({ screen: 'table', id: table.rematch })}>
        Go to the rematch
      </a>
    );
  }
  return (
    <>
      <button
        type="button"
        class="primary"
        onClick={() => run(() => startRematch(table, { deal: true }))}
      >
        {table.rematch ? 'Join the rematch' : 'Rematch'}
      </button>
      {!table.rematch && (
        <button type="button" onClick={() => run(() => startRematch(table, { deal: false }))}>
          Change players
        </button>
      )}
    </>
  );
}
