// Plain JavaScript and JSON can hand in anything. What no log could say is a mistake of the program.
import type { Action } from './action.js';
import { COLOURS, FACES, isHeldCard, type Card } from './card.js';

function expect(isRight: boolean, what: string, found: unknown): void {
  if (!isRight) throw new RangeError(`found ${JSON.stringify(found)}, expected ${what}`);
}

const A_FACE = `a face: ${FACES.join(', ')}`;
const A_COLOUR = `a colour: ${COLOURS.join(', ')}`;

export function assertCard(card: Card): void {
  expect(FACES.includes(card?.face), A_FACE, card?.face);
  expect(COLOURS.includes(card.colour), A_COLOUR, card.colour);
}

export function assertAction(action: Action): void {
  expect(typeof action?.player === 'string', "an action with a player's name", action);
  switch (action.kind) {
    case 'play':
    case 'round':
      return assertCard(action.card);
    case 'hand': {
      const isHand = Array.isArray(action.cards) && action.cards.every(isHeldCard);
      return expect(isHand, 'a list of cards such as "7 red" and "joker"', action.cards);
    }
    case 'challenge':
      return expect(['won', 'lost'].includes(action.outcome), '"won" or "lost"', action.outcome);
    case 'swap':
      return expect(typeof action.other === 'string', "the other player's name", action.other);
    default:
      expect(
        ['draw', 'uno', 'caught', 'pass'].includes(action.kind),
        'a kind of action',
        action.kind,
      );
  }
}
