import { dealMatch } from '@arbitro/domain-uno';
import { usableName } from './player-name.js';

it.each([
  ['Mary Ann', 'Mary-Ann'],
  [' Ada ', 'Ada'],
  ['Smith, "Jo"; Jr', 'Smith-Jo-Jr'],
  ['# 1 fan', '1-fan'],
  ['🦊'.repeat(41), '🦊'.repeat(40)],
])('the name %j is offered as %j, which the dealer takes', (typed, offered) => {
  expect(usableName(typed)).toBe(offered);
  expect(dealMatch([offered, 'Ben'], Math.random).ok).toBe(true);
});
