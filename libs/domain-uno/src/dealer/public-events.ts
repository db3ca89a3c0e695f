// The core's events describe the log. This file decides what the players see of each.
//
// The two differ after a `+4`. The core gives its cards at once, and takes them back after a
// successful challenge. The dealer holds the real cards back until the `+4` has been answered.
import type { GameEvent } from '../game/events.js';
import { knownCardsAt } from '../game/known-cards.js';
import { handSizeAt } from '../game/position-queries.js';
import type { Position } from '../game/position.js';
import type { Match } from './match.js';

/** How many cards the core has given this seat that the dealer has not yet handed out. */
export const cardsOwedTo = (table: Position, seat: number): number =>
  handSizeAt(table, seat) - knownCardsAt(table, seat).length;

/**
 * What everyone at the table sees of an event, or undefined if they see nothing.
 * `match` is the match after the action, but before the dealer hands out the cards that it owes.
 * There is no default case, so a new kind of event stays hidden until it is listed here.
 */
export function publicEventOf(
  event: GameEvent,
  { table, answering }: Match,
): GameEvent | undefined {
  const hasYetToAnswer = (player: string): boolean => table.players.indexOf(player) === answering;
  switch (event.kind) {
    case 'showed': // A hand is secret.
    case 'gave-back': // The player never received those cards.
    case 'turn': // The dealer may be waiting for someone else. A view says for whom.
      return undefined;

    case 'passed-over':
      return hasYetToAnswer(event.player) ? undefined : event;

    case 'drew': {
      if (hasYetToAnswer(event.player)) return undefined;
      // For an opening card, the cards owed would include the whole hand that is being dealt.
      const isOpeningPenalty = table.known.length === 0;
      if (isOpeningPenalty) return event;
      // After a lost challenge, this count includes the four cards that were held back.
      return { ...event, count: cardsOwedTo(table, table.players.indexOf(event.player)) };
    }

    case 'dealt':
    case 'played':
    case 'reversed':
    case 'penalty-waiting':
    case 'passed':
    case 'called':
    case 'caught':
    case 'challenged':
    case 'swap-owed':
    case 'swapped':
    case 'rotated':
    case 'received':
    case 'won':
    case 'scored':
    case 'match-won':
    case 'joined':
      return event;
  }
}
