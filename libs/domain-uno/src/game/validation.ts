// Plain JavaScript and JSON can pass in anything. A value that no log could contain is a mistake
// in the calling program, so these functions throw a RangeError instead of reporting a fault.
import type { Action, LogAction } from './action.js';
import { COLOURS, FACES, isHeldCard, type Card } from './card.js';

function assert(isValid: boolean, expected: string, found: unknown): void {
  if (!isValid) throw new RangeError(`found ${JSON.stringify(found)}, expected ${expected}`);
}

const A_FACE = `a face: ${FACES.join(', ')}`;
const A_COLOUR = `a colour: ${COLOURS.join(', ')}`;

export function assertCard(card: Card): void {
  assert(FACES.includes(card?.face), A_FACE, card?.face);
  assert(COLOURS.includes(card.colour), A_COLOUR, card.colour);
}

export function assertAction(action: LogAction): void {
  assert(typeof action?.player === 'string', "an action with a player's name", action);
  switch (action.kind) {
    case 'play':
    case 'round':
      return assertCard(action.card);
    case 'hand': {
      const isHand = Array.isArray(action.cards) && action.cards.every(isHeldCard);
      return assert(isHand, 'a list of cards such as "7 red" and "joker"', action.cards);
    }
    case 'challenge':
      return assert(['won', 'lost'].includes(action.outcome), '"won" or "lost"', action.outcome);
    case 'swap':
      return assert(typeof action.other === 'string', "the other player's name", action.other);
    case 'draw':
    case 'uno':
    case 'caught':
    case 'pass':
    case 'join':
      return;
    default:
      return assert(false, 'a kind of action', (action satisfies never as Action).kind);
  }
}
