import fc from 'fast-check';
import { anyMatch } from '../../test/matches.js';
import { DECK, formatAction, parseAction, parseLogAction, parseCard, parseHand } from '../index.js';

it.each([
  ['R5 Ada', '5 red Ada'],
  ['5r Ada', '5 red Ada'],
  ['g+2 Ada', '+2 green Ada'],
  ['y-skip Ada', 'skip yellow Ada'],
  ['draw two red Ada', '+2 red Ada'],
  ['Blue DRAW_2 Ada', '+2 blue Ada'],
  ['wild draw four blue Ada', '+4 blue Ada'],
  ['WildDraw4 blue Ada', '+4 blue Ada'],
  ['wild +4 blue Ada', '+4 blue Ada'],
  ['draw two', 'draw two'],
  ['blue wild +4', 'joker blue +4'],
  ['HAND;Ada;wild +4;red 7', 'hand Ada joker, +4, 7 red'],
  ['hand Ada wild, draw four, wild draw four', 'hand Ada joker, +4, +4'],
  ['Challenge Ben WON', 'challenge Ben won'],
  ['green-5 Ada', '5 green Ada'],
  ['RED_SKIP Ada', 'skip red Ada'],
  ['draw two-blue Ada', '+2 blue Ada'],
  ['red five Ada', '5 red Ada'],
  ['GS Ada', 'skip green Ada'],
  ['RR Ada', 'reverse red Ada'],
  ['hand Ada YR, zero blue, wild, red_draw_two', 'hand Ada reverse yellow, 0 blue, joker, +2 red'],
  ['5 red two', '5 red two'],
  ['round Ben R7', 'round Ben 7 red'],
])('parseAction reads %s as %s', (text, standard) => {
  expect(formatAction(parseAction(text).value)).toBe(standard);
});

it.each([
  ['challenge Ben', 'bad-outcome', '"won" or "lost"'],
  ['challenge Ben wno', 'bad-outcome', 'did you mean "won"?'],
  ['chalenge Ben won', 'unknown-face', 'did you mean "challenge"?'],
  ['Ann 5 red', 'unknown-colour', 'expected this order: "5 red Ann"'],
  ['Ann draw', 'unknown-face', 'expected this order: "draw Ann"'],
  ['Ann swap Ben', 'unknown-face', 'expected this order: "swap Ann Ben"'],
  ['red s Ada', 'unknown-face', 'a face'],
  ['swap Ada', 'missing-name', "the other player's name"],
  ['round 7 red', 'missing-name', "the first player's name"],
  ['round Ada 7 rde', 'unknown-colour', 'did you mean "red"?'],
  ['uno Ada Ben', 'extra-words', '"Ben" after "uno Ada"'],
  ['hand Ada joker red', 'unknown-face', 'a wild has no colour'],
  ['hand Ada 7 red, 9', 'unknown-colour', 'the end of the line'],
])('parseAction says why %s cannot be read', (text, code, message) => {
  expect(parseAction(text).refusal).toEqual({ code, message: expect.stringContaining(message) });
});

it('parseLogAction and formatAction give back any line of a match as it was', () => {
  fc.assert(
    fc.property(anyMatch, ({ moves }) => {
      expect(moves.map((line) => formatAction(parseLogAction(line).value))).toEqual(moves);
    }),
  );
});

it('parseHand reads every card of the deck', () => {
  expect(parseHand(DECK.join(', ')).value).toEqual(DECK);
});

it('parseCard reads exactly one card', () => {
  expect(parseCard('yellow wild').value).toEqual({ face: 'joker', colour: 'yellow' });
  expect(parseCard('7').refusal.code).toBe('unknown-colour');
  expect(parseCard('7 red Ada').refusal.code).toBe('extra-words');
});
