import { formatCardCount, formatCard, isWild } from '../game/card.js';
import type { GameEvent } from '../game/events.js';

/**
 * Puts an event into words for the players. Returns undefined if it is secret or not worth saying.
 */
export function describeEvent(event: GameEvent): string | undefined {
  switch (event.kind) {
    case 'dealt':
      return `Round ${event.round} opens with ${formatCard(event.card)}`;
    case 'played': {
      const { player, card } = event;
      return `${player} plays ${isWild(card) ? `${card.face} and calls ${card.colour}` : formatCard(card)}`;
    }
    case 'drew':
      return `${event.player} draws ${formatCardCount(event.count)}`;
    case 'reversed':
      return 'The order turns round';
    case 'passed-over':
      return `${event.player} misses a turn`;
    case 'penalty-waiting':
      return `${event.count} cards are waiting`;
    case 'passed':
      return `${event.player} passes`;
    case 'called':
      return `${event.player} calls UNO!`;
    case 'caught':
      return `${event.by ?? 'Someone'} catches ${event.player}, who did not call UNO`;
    case 'challenged':
      return `${event.player} challenges ${event.accused}'s +4: it was ${event.outcome === 'won' ? 'a bluff' : 'fair'}`;
    case 'swapped':
      return `${event.player} swaps hands with ${event.other}`;
    case 'rotated':
      return 'Every hand is passed on';
    case 'won':
      return `${event.player} wins the round`;
    case 'scored':
      return `${event.player} scores ${event.points} and has ${event.total}`;
    case 'match-won':
      return `${event.player} wins the match`;
    case 'joined':
      return `${event.player} joins the match`;
    case 'showed':
    case 'turn':
    case 'swap-owed':
    case 'gave-back':
    case 'received':
      return undefined;
  }
}
