import type { RoomView } from '@arbitro/domain-uno';
import { useRef, useState } from 'preact/hooks';
import { eventsOf } from './events.js';

interface FinishedRoundState {
  /**
   * The table as it was when the last round ended. It is undefined if there are no scores to show.
   */
  readonly finishedRound: RoomView | undefined;
  dismiss(): void;
}

/**
 * After a break in the connection, the table may already be in the next round. The hands of the
 * round before are lost then, but the news still says who won it.
 */
function rebuildMissedRound(table: RoomView): RoomView | undefined {
  const events = eventsOf(table.news);
  const win = events.findLast((event) => event.kind === 'won');
  if (!win) return undefined;
  // A latecomer who sat down after the win did not play in that round.
  const laterEvents = events.slice(events.indexOf(win));
  const players = table.players.filter(
    ({ name }) => !laterEvents.some((event) => event.kind === 'sat-down' && event.player === name),
  );
  return { ...table, status: 'round-over', round: table.round - 1, winner: win.player, players };
}

/** Keeps a round's end until the user dismisses it, even if another player deals the next round. */
export function useFinishedRound(table: RoomView): FinishedRoundState {
  const lastRender = useRef<{ round: number; finishedRound?: RoomView }>({ round: table.round });
  const [dismissedRound, setDismissedRound] = useState<number>();

  function findFinishedRound(): RoomView | undefined {
    if (table.status !== 'playing') return table;
    const { round: lastRound, finishedRound: kept } = lastRender.current;
    const hasMissedTheEnd = table.round > lastRound && kept?.round !== table.round - 1;
    const candidate = hasMissedTheEnd ? rebuildMissedRound(table) : kept;
    if (!candidate || candidate.round === dismissedRound) return undefined;
    // A table that is restored from a backup may go back to that round, or to an earlier one.
    return candidate.round < table.round ? candidate : undefined;
  }

  const finishedRound = findFinishedRound();
  lastRender.current = { round: table.round, finishedRound };
  return { finishedRound, dismiss: () => setDismissedRound(finishedRound?.round) };
}
