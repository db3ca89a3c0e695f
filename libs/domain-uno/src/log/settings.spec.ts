import { log, TWO } from '../../test/notation.js';
import { replayMatch } from '../index.js';

it.each([
  ['1 cards / 7 red', 4, 'from 2 to 20'],
  ['1,000 points / 7 red', 4, 'in digits alone'],
  ['rules stackin / 7 red', 4, 'did you mean "stacking"?'],
  ['rules / 7 red', 4, 'a preset or a rule: kata'],
  ['8 cards / 9 cards', 5, 'a second "cards" line'],
  ['7 red / 8 cards', 5, 'before the opening card'],
])('refuses the setting %s', (text, line, message) => {
  expect(replayMatch(log(`${TWO} / ${text}`)).error).toEqual({
    line,
    code: 'bad-setting',
    message: expect.stringContaining(message),
  });
});

it('the option `without` turns off a rule that the log itself names', () => {
  const text = log(`${TWO} / rules seven-zero / 2 cards / 7 red`);
  const { steps } = replayMatch(text, { rules: ['doubles'], without: ['seven-zero'] });
  expect(steps[0].table.rules).toEqual(['doubles']);
});
