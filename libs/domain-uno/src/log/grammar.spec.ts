import fc from 'fast-check';
import { anyMatch } from '../../test/matches.js';
import { log, logOf, referee, TWO } from '../../test/notation.js';
import {
  DECK,
  formatAction,
  formatCard,
  heldAs,
  openTable,
  playAction,
  playMove,
} from '../index.js';
import { parseAction, parseCard, parseHand, pointsOf, Referee, replayLog } from '../index.js';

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
])('reads %s', (text, plain) => {
  expect(formatAction(parseAction(text).value)).toBe(plain);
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
])('says why %s cannot be read', (text, code, words) => {
  expect(parseAction(text).refusal).toEqual({ code, message: expect.stringContaining(words) });
});

it.each([
  ['1 cards / 7 red', 4, 'from 2 to 20'],
  ['1,000 points / 7 red', 4, 'in digits alone'],
  ['rules stackin / 7 red', 4, 'did you mean "stacking"?'],
  ['rules / 7 red', 4, 'a preset or a rule: kata'],
  ['8 cards / 9 cards', 5, 'a second "cards" line'],
  ['7 red / 8 cards', 5, 'before the opening card'],
])('refuses the setting %s', (text, line, words) => {
  expect(replayLog(log(`${TWO} / ${text}`)).error).toEqual({
    line,
    code: 'bad-setting',
    message: expect.stringContaining(words),
  });
});

it('reads back every card and line that it writes', () => {
  expect(parseHand(DECK.join(', ')).value).toEqual(DECK);
  expect([DECK.length, DECK.reduce((sum, card) => sum + pointsOf(card), 0)]).toEqual([108, 1240]);
  const { value: card } = parseCard('yellow wild');
  expect([formatCard(card), heldAs(card), pointsOf(card)]).toEqual(['joker yellow', 'joker', 50]);
  expect(['7', '7 red Ada'].map((text) => parseCard(text).refusal.code)).toEqual([
    'unknown-colour',
    'extra-words',
  ]);
  fc.assert(
    fc.property(anyMatch, ({ moves }) => {
      expect(moves.map((line) => formatAction(parseAction(line).value))).toEqual(moves);
    }),
  );
});

it('gives a transcript or a clear error for a match with any damage', () => {
  const noise = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.constantFrom(' ', ',', '"', '\n', 'wild '),
  );
  return fc.assert(
    fc.asyncProperty(anyMatch, fc.array(fc.tuple(fc.nat(), noise)), async (match, edits) => {
      const damage = (text, [at, more]) =>
        text.slice(0, at % text.length) + more + text.slice((at % text.length) + (at % 3));
      const { transcript, error } = await referee(edits.reduce(damage, logOf(match)));
      if (error) expect(error.message).toMatch(/^found .*, expected /s);
      else expect((await referee(transcript)).transcript).toBe(transcript);
    }),
    { numRuns: runs(400) },
  );
});

describe('a mistake of the calling program', () => {
  const card = { face: '7', colour: 'red' };
  const table = openTable(['Ada', 'Ben'], card);
  const play = (action) => () => playAction(table, { player: 'Ada', ...action });

  it.each([
    [() => replayLog('', ['stackin']), 'there is no rule "stackin"'],
    [() => replayLog('', 'stacking'), 'a list of names'],
    [() => openTable(['Ada', 'Ben'], card, [], { cards: 1 }), 'cards must be'],
    [
      () => playMove(table, { kind: 'play', player: 'Ada', card: { ...card, face: 'banana' } }),
      'found "banana", expected a face',
    ],
    [play({ kind: 'round', card: { ...card, colour: 'pink' } }), 'expected a colour'],
    [play({ kind: 'hand', cards: ['joker red'] }), 'a list of cards'],
    [play({ kind: 'challenge' }), '"won" or "lost"'],
    [play({ kind: 'swap' }), "the other player's name"],
    [play({ kind: 'shout' }), 'a kind of action'],
    [() => playAction(table, undefined), "a player's name"],
  ])('is refused clearly (%#)', (call, words) => {
    expect(call).toThrow(RangeError);
    expect(call).toThrow(words);
  });
});

it('a Referee forgets what it cannot read, and takes lines back', () => {
  const typed = new Referee();
  expect(typed.end().code).toBe('empty-log');
  for (const line of ['2 players', 'Ada', 'Ben', '# go', 'R7']) typed.read(line);
  expect(typed.read('5 rde Ada').error.code).toBe('unknown-colour');
  expect(typed.read('5 red Ben').step.fault.code).toBe('not-your-turn');
  expect(typed.read('5r ada').remarks).toBe('# Ada 6 cards left\n# Ben to play\n');
  expect([typed.undo(), typed.undo(), typed.table.hands]).toEqual([
    '5 red Ada',
    '5 red Ben',
    [7, 7],
  ]);
  expect(typed.transcript).toBe(log('2 players / Ada / Ben / 7 red / # Ada to play'));
});
