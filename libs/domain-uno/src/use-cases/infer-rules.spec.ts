import { log, reader, THREE } from '../../test/notation.js';
import { inferRules } from '../index.js';

it.each([
  ['5 red Alice', []],
  ['5 red Alice / 5 red Alice', ['doubles']],
  ['5 red Alice / 5 red Alice / 5 red Carol', ['jump-in']],
  ['draw Alice / +2 red Alice / +2 blue Bob', ['play-drawn', 'stacking']],
])('finds the rules that allow %s', async (moves, rules) => {
  expect(await inferRules(reader(log(`${THREE} / 7 red / ${moves}`)))).toEqual({
    status: 'found',
    rules,
  });
});

it('when no rules fit, names those whose first fault comes latest', async () => {
  const text = log(`${THREE} / 7 red / draw Alice / 5 red Alice / 2 blue Bob / draw Zed`);
  expect(await inferRules(reader(text))).toMatchObject({
    status: 'none',
    rules: ['play-drawn'],
    line: 8,
    fault: { code: 'no-match' },
  });
  // An unreadable line is reported even when it comes after that fault.
  expect(await inferRules(reader(`${text}oops`))).toMatchObject({
    status: 'unreadable',
    error: { line: 10 },
  });
});

it.each([
  ['2 cards / 7 red / 7 blue Alice / swap Alice Bob', ['seven-zero']],
  ['rules stacking / 7 red / +2 red Alice / +4 red Bob', ['four-on-two']],
  ['rules seven-zero / 2 cards / 7 red / 7 blue Alice / swap Alice Bob', []],
])(
  'uses the settings of %s, and returns only the rules that it does not name',
  async (lines, rules) => {
    expect(await inferRules(reader(log(`${THREE} / ${lines}`)))).toEqual({
      status: 'found',
      rules,
    });
  },
);
