import { replayMatch } from '@arbitro/domain-uno';
import { declaredRulesOf, nameOf, textWithRulesInForce } from './log-header.js';

const NAMES = '2 players\nAlice\nBob\n';

describe('textWithRulesInForce', () => {
  it.each([
    ['adds a line', `${NAMES}7 red\n`, ['doubles'], [], `${NAMES}rules doubles\n7 red\n`],
    ['adds a line to a header alone', NAMES, ['doubles'], [], `${NAMES}rules doubles\n`],
    [
      'keeps the replaced line as a comment',
      `${NAMES}Rules: stacking # ours\n7 red`,
      [],
      ['stacking'],
      `${NAMES}rules kata # was: Rules: stacking # ours\n7 red`,
    ],
    [
      'leaves a title alone',
      `Rules of Friday\n${NAMES}7 red`,
      ['doubles'],
      [],
      `Rules of Friday\n${NAMES}rules doubles\n7 red`,
    ],
  ])('%s', (_, text, rules, without, expected) => {
    expect(textWithRulesInForce({ text, rules, without })).toBe(expected);
  });

  it.each([`${NAMES}rules doubles\n7 red\n`, '2 players\nAlice', 'no log'])(
    'does not change %j',
    (text) => expect(textWithRulesInForce({ text, rules: ['doubles'] })).toBe(text),
  );
});

it.each(['+4 red\n', '7 rde\n', ''])("finds a log's own rules above the opening %j", (opening) => {
  const text = `${NAMES}rules fair-opening\n${opening}`;
  expect(declaredRulesOf(text, replayMatch(text))).toEqual(['fair-opening']);
});

it.each([
  ['friday', NAMES, 'friday'],
  ['', `${NAMES}7 red\n`, 'Alice-Bob'],
  [' ', '5 players\nA\nB\nC\nD\nE', 'A-B-C-D'],
  ['', '', 'game'],
])('names a log called %j with the text %j', (name, text, expected) => {
  expect(nameOf({ name, text })).toBe(expected);
});
