import { BOARDS } from '@arbitro/domain-capoccione';
import { CoachCache } from './coach-cache.js';

const boardOf = (maxBets) => ({ ...BOARDS.classic, maxBets });

it('gives equal boards the same coach, and drops the one that was used least recently', () => {
  const cache = new CoachCache(2);
  const [first, second] = [1, 2].map((bets) => cache.coachOf(boardOf(bets)));
  expect(cache.coachOf(boardOf(1))).toBe(first);
  expect(cache.coachOf(boardOf(3)).board).toEqual(boardOf(3));
  expect(cache.coachOf(boardOf(1))).toBe(first);
  expect(cache.coachOf(boardOf(2))).not.toBe(second);
});

it('keeps no more coaches than its capacity, however many boards are asked for', () => {
  const cache = new CoachCache(3);
  const boards = Array.from({ length: 20 }, (_, i) => boardOf(i + 1));
  const coaches = new Set(boards.map((board) => cache.coachOf(board)));
  const kept = boards.toReversed().filter((board) => coaches.has(cache.coachOf(board)));
  expect(kept.map(({ maxBets }) => maxBets)).toEqual([20, 19, 18]);
});
