import { log, TWO } from '../../test/notation.js';
import { replayMatch } from '../index.js';

it('keeps the table after each action, up to an unreadable line', () => {
  const text = log(`${TWO} / 7 red / 5 red Alice / # a pause / draw Bob / 5 pink Alice`);
  const { steps, error } = replayMatch(text);
  expect(steps).toMatchObject([
    { line: 4, table: { hands: [7, 7] } },
    { line: 5, table: { hands: [6, 7] } },
    { line: 7, table: { hands: [6, 8] } },
  ]);
  expect(error).toMatchObject({ line: 8, code: 'unknown-colour' });
});

it('reports a log that ends before its opening card', () => {
  expect(replayMatch('2 players').error).toMatchObject({ line: 1, code: 'too-few-names' });
});

it.each([
  [['stackin'], 'there is no rule "stackin"'],
  ['stacking', 'a list of names'],
])('throws a RangeError for the rules %j', (rules, message) => {
  expect(() => replayMatch('', { rules })).toThrow(RangeError);
  expect(() => replayMatch('', { rules })).toThrow(message);
});
