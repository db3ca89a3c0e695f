// When the library calls a house rule's `forbids`, `excuses` and `effect`, and what it does with
// the answers.
import { actionOf, lastRemarks, log, referee, TWO } from '../../../test/notation.js';
import { checkFirstAction, unoWith } from '../../../test/team-rules.js';
import { formatAction } from '../../index.js';

/**
 * Referees some lines, and lists the different actions that a hook was called with, and any fault
 * code.
 */
function callsTo(hook, lines) {
  const calls = new Set();
  function recordCall({ action }, code) {
    calls.add(code ? `${formatAction(action)} ${code}` : formatAction(action));
  }
  const uno = unoWith({ needs: ['stacking'], [hook]: recordCall });
  const liveReferee = uno.createReferee({ rules: ['ours'] });
  for (const line of log(`${TWO} / ${lines}`).split('\n')) liveReferee.read(line);
  return [...calls];
}

it.each([
  ['forbids', ['round Alice +2 red', '2 red Bob', 'round Bob 3 red']],
  ['excuses', ['1 blue Alice penalty-pending', '1 red Alice not-your-turn']],
  ['effect', ['round Alice +2 red', '2 red Bob', 'round Bob 3 red']],
])('%s is called only for the actions that the manual lists', (hook, expected) => {
  const lines =
    '+2 red / 1 blue Alice / draw Alice / 1 red Alice / uno Bob / 2 red Bob / round Bob 3 red';
  expect(callsTo(hook, lines)).toEqual(expected);
});

it("isLegal skips the hook that calls it, but still uses the same rule's other hooks", () => {
  const uno = unoWith({
    excuses: ({ action }) => action.card.colour === 'blue',
    forbids: ({ action: { kind }, isLegal }) =>
      kind !== 'round' &&
      isLegal(actionOf('1 blue Ada')) &&
      isLegal(actionOf('draw Ada')) &&
      'both',
  });
  expect(checkFirstAction(uno, 'draw Ada').message).toBe('under ours, both');
});

it.each([
  [() => true, 'under ours, Our rule.'],
  [() => 'two\nlines\x1b', 'under ours, two lines'],
])('the answer of forbids becomes a message of one line (%#)', (forbids, message) => {
  expect(checkFirstAction(unoWith({ forbids }), 'draw Ada').message).toBe(message);
});

describe.each([
  [
    'forbids',
    () => {
      throw new Error('out of\nluck');
    },
    'out of luck',
  ],
  [
    'forbids',
    () => {
      throw 'a string';
    },
    'a string',
  ],
  ...[{ why: 'no' }, Object.create(null)].map((thrown) => [
    'forbids',
    () => {
      throw thrown;
    },
    'it threw an object that has no message',
  ]),
  ...[null, undefined, NaN].map((waitsFor) => [
    'forbids',
    () => ({ why: 'no', waitsFor }),
    `it gave ${waitsFor}, expected a seat from 0 to 1 as waitsFor`,
  ]),
  ['forbids', () => 7, 'it gave 7, expected a sentence, { why, waitsFor } or nothing'],
  [
    'forbids',
    () => ({ why: 'no', waitsFor: 2 }),
    'it gave 2, expected a seat from 0 to 1 as waitsFor',
  ],
  [
    'forbids',
    () => ({ why: 'no', waitsFor: 'Bob' }),
    'it gave "Bob", expected a seat from 0 to 1 as waitsFor',
  ],
  [
    'forbids',
    () => Promise.reject(new Error('late')),
    'it is async, and a rule must answer at once',
  ],
  [
    'forbids',
    ({ isLegal }) => isLegal('draw'),
    `found "draw", expected an action with a player's name`,
  ],
  [
    'forbids',
    ({ isLegal, action }) => {
      for (;;) isLegal(action);
    },
    'the rules asked isLegal more than 100,000 times about one action',
  ],
  ['effect', () => '+4', 'it gave "+4", expected none, skip, reverse, +2 or nothing'],
])('a hook that fails (%#)', (hook, answer, reason) => {
  const uno = unoWith({ [hook]: (attempt) => attempt.action.kind === 'play' && answer(attempt) });
  const message = `the rule ours failed in ${hook}: ${reason}`;

  it('ends a log at that line, and keeps the transcript up to it', async () => {
    const start = `${TWO} / 7 red`;
    expect(await referee(log(`${start} / 1 red Alice`), { rules: ['ours'] }, uno)).toEqual({
      transcript: log(`${start} / # Alice to play`),
      error: { line: 5, code: 'rule-failed', message },
    });
  });

  it('makes playAction throw a RuleError, and the table can still be used', () => {
    const table = uno.openTable(['Ada', 'Ben'], { face: '7', colour: 'red' }, ['ours']);
    expect(() => uno.playAction(table, actionOf('1 red Ada'))).toThrow(
      expect.objectContaining({ name: 'RuleError', code: 'rule-failed', message }),
    );
    expect(uno.playAction(table, actionOf('draw Ada')).table.hands).toEqual([8, 7]);
  });
});

describe('a ban that waits for a player', () => {
  const HAND = 'hand Alice 0 red, 2 blue';
  const aliceDraws = (card) => `${TWO} / 2 cards / 5 red / ${HAND} / draw Alice / ${HAND}, ${card}`;

  it.each([
    ['draw-to-match', '4 green', '6 red Bob', 'wrong player / Alice to play'],
    ['draw-to-match', '4 green', 'pass Alice', 'wrong call / Alice to play'],
    ['draw-to-match', '4 red', 'draw Alice', 'wrong card / Alice to play'],
    ['force-play', '4 red', 'draw Bob', 'wrong player / Alice to play'],
    // The core's own faults still name the next player.
    ['force-play', '4 red', '6 blue Bob', 'wrong card / Bob to play'],
    // Alone, single-deck would call this second 0 red a wrong card.
    ['force-play single-deck', '4 red', '0 red Bob', 'wrong player / Alice to play'],
  ])('under %s, after Alice draws %s, "%s" gets %s', async (rules, card, line, remarks) => {
    expect(await lastRemarks(`${aliceDraws(card)} / ${line}`, rules.split(' '))).toBe(remarks);
  });

  it("comes before another rule's ban, although that rule is asked first", async () => {
    const uno = unoWith({
      forbids: ({ action }) => action.kind === 'draw' && { why: 'Bob goes first', waitsFor: 1 },
    });
    const text = `${TWO} / 2 cards / 5 red / ${HAND} / draw Alice`;
    const rules = ['must-play', 'ours'];
    expect(await lastRemarks(text, rules, uno)).toBe('wrong player / Bob to play');
    expect(uno.replayMatch(log(text), { rules }).steps.at(-1).fault).toMatchObject({
      verdict: 'wrong player',
      code: 'house-rule',
      rule: 'ours',
      message: 'under ours, Bob goes first',
    });
  });
});
