// A warning tells the user about a penalty while there is still time to avoid it.
import type { RoomView } from '@arbitro/domain-uno';
import { eventsOf } from './events.js';
import { canChoose, isYourTurn } from './table-queries.js';

export const MISSED_TURN_WARNING = 'Your time ran out. Miss again, and a bot takes your seat.';

/** True if the user's hand came from another player, and they have not played from it since. */
function wasHandedCards({ news, you }: RoomView): boolean {
  const lastChange = eventsOf(news).findLast((event) => {
    if (event.kind === 'swapped') return [event.player, event.other].includes(you!.name);
    return event.kind === 'rotated' || (event.kind === 'played' && event.player === you!.name);
  });
  return lastChange !== undefined && lastChange.kind !== 'played';
}

function callWarning(table: RoomView): string | undefined {
  if (!canChoose(table, 'uno')) return undefined;
  if (table.you!.hand.length > 1)
    return canChoose(table, 'play') ? 'Tap UNO! before you play, or you can be caught.' : undefined;
  return wasHandedCards(table)
    ? 'You were handed one card: tap UNO! now.'
    : 'Call UNO! before someone catches you.';
}

/** A bot catches within a second, so this warning has to come before the hands move. */
function handedCardWarning(table: RoomView): string | undefined {
  const { calls, rules, players, you, turn } = table;
  if (!calls || !rules.includes('seven-zero')) return undefined;
  // A player who holds two cards has only one left after playing the 7 or the 0.
  const mayHandOverOneCard = players.some(
    ({ name, cards }) => name !== you!.name && (cards === 1 || (cards === 2 && name === turn)),
  );
  if (!mayHandOverOneCard) return undefined;
  if (canChoose(table, 'swap')) return 'If you take a single card, tap UNO! at once.';
  const mayMoveHands = !isYourTurn(table) || you!.hand.some((card) => /^[07] /.test(card));
  return mayMoveHands ? 'If a 7 or 0 hands you one card, tap UNO! at once.' : undefined;
}

/** Returns the most urgent warning, if there is any. */
export function warningFor(table: RoomView): string | undefined {
  if (!table.you) return undefined;
  const missedTurnWarning = table.missedTurn ? MISSED_TURN_WARNING : undefined;
  return callWarning(table) ?? missedTurnWarning ?? handedCardWarning(table);
}
