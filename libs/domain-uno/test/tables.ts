import fc from 'fast-check';
import { anyRules } from './rule-sets.js';

export const NAMES = 'Ada Ben Cleo Dan Eva Flo Gus Hal Ida Jo'.split(' ');

/**
 * The options for a dealt match, with a number of players and a seed. The hands fit in one deck.
 */
export const anyTable = fc
  .record({
    players: fc.integer({ min: 2, max: 10 }),
    cards: fc.constantFrom(2, 3, 7, 10, 20),
    points: fc.constantFrom(1, 150),
    rules: anyRules,
    challenges: fc.boolean(),
    calls: fc.boolean(),
    seed: fc.nat(),
  })
  .filter(({ players, cards }) => players * cards <= 100);
