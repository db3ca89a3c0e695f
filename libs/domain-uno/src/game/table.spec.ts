import { lastStep, TWO } from '../../test/notation.js';
import { whoIsToAct } from '../index.js';

it('whoIsToAct says who must play or swap, and returns null once the round is won', () => {
  const tableAfter = (moves) =>
    lastStep(`${TWO} / 2 cards / 5 red / ${moves}`, ['seven-zero']).table;
  expect(whoIsToAct(tableAfter('3 red Alice'))).toEqual({ seat: 1, player: 'Bob', to: 'play' });
  expect(whoIsToAct(tableAfter('7 red Alice'))).toEqual({ seat: 0, player: 'Alice', to: 'swap' });
  expect(whoIsToAct(tableAfter('skip red Alice / 3 red Alice'))).toBeNull();
});
