import { replayMatch } from '@arbitro/domain-uno';
import { chartPathsOf } from './chart-paths.js';

it('a player who joins gets a line, which starts at her first value', () => {
  const round = '2 players\nAda\nBen\n2 cards\n7 red\nskip red Ada\n5 red Ada';
  const { steps } = replayMatch(`${round}\njoin Dora\nround Ben 3 red`);
  const { lines } = chartPathsOf(steps, ({ hands }) => hands);
  expect(lines).toHaveLength(3);
  expect(lines[2]).toBe('75,100 100,0');
});
