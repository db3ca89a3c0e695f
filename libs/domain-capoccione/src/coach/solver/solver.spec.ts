import fc from 'fast-check';
import { everySequence } from '../../../test/notation.js';
import { unprunedSearch } from '../../../test/unpruned-search.js';
import { Memo } from './memo.js';
import { CodeSpace } from './code-space.js';
import { Search } from './search.js';
import { quickPlan } from './quick-plan.js';
import { solveBoard } from './solve-board.js';
import { Solver } from './solver.js';
import { WorkBudget } from './work.js';
import { Symmetry } from './symmetry.js';

it.each([
  [2, 'RNVG', 16, 40],
  [3, 'RNV', 14, 60],
  [5, 'RN', 12, 40],
  [4, 'RNVG', 6, 10],
])('equals an unpruned search on sets of %i pegs in %s', (pegs, colours, maxLength, numRuns) => {
  const all = everySequence(pegs, colours);
  const space = new CodeSpace({ pegs, colours: colours.length, repeats: true });
  const solver = new Solver(space);
  // An arbitrary set has no symmetry, and none is left after every bet has been made.
  const symmetry = Symmetry.afterBets(space, space.everyCode());
  const reference = unprunedSearch(all);
  const anySet = fc.subarray([...all.keys()], { minLength: 1, maxLength });
  fc.assert(
    fc.property(anySet, fc.constantFrom(1, 2, 3, Infinity), (codes, betsLeft) => {
      const secrets = codes.map((code) => all[code]);
      const { bet, total, worstCase } = solver.plan({ secrets: codes, symmetry, betsLeft });
      if (reference.total(secrets, betsLeft) === Infinity) {
        expect(codes).toContain(bet);
        expect(total).toBe(
          Math.min(
            ...secrets.map((secret) => reference.totalStartingWith(secrets, secret, Infinity)),
          ),
        );
      } else {
        expect(total).toBe(reference.total(secrets, betsLeft));
        expect(reference.totalStartingWith(secrets, all[bet], worstCase)).toBe(total);
        expect(reference.total(secrets, worstCase - 1)).toBeGreaterThan(total);
      }
    }),
    { numRuns: runs(numRuns) },
  );
});

it('has a quick plan only where the search chooses the same bet', () => {
  const space = new CodeSpace({ pegs: 3, colours: 5, repeats: true });
  const solver = new Solver(space);
  const symmetry = Symmetry.afterBets(space, space.everyCode());
  fc.assert(
    fc.property(fc.subarray([...space.everyCode()], { minLength: 1, maxLength: 8 }), (secrets) => {
      const plan = quickPlan(space, secrets);
      fc.pre(plan !== undefined);
      expect(plan).toEqual(solver.plan({ secrets, symmetry, betsLeft: Infinity }));
    }),
    { numRuns: runs(100) },
  );
});

it.sweep('solves classic Mastermind as Koyama and Lai did', () => {
  expect(solveBoard(4, 6)).toMatchObject({ total: 5625, worstCase: 6 });
});

it('gives the same total when its memo keeps overflowing', () => {
  const space = new CodeSpace({ pegs: 4, colours: 4, repeats: true });
  const position = {
    secrets: space.everyCode(),
    symmetry: Symmetry.afterBets(space, []),
    betsLeft: Infinity,
  };
  expect(new Search(space, new WorkBudget(), new Memo(500)).total(position)).toBe(905);
});

it.each([
  [0, 4],
  [7, 2],
  [2, 11],
  [6, 6],
  [2.5, 2],
])('refuses a board of %d pegs and %d colours', (pegs, colours) => {
  expect(() => solveBoard(pegs, colours)).toThrow(RangeError);
});
