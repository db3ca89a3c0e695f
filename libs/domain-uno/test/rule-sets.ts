import fc from 'fast-check';
import { RULE_NAMES } from '../src/index.js';

/**
 * No rule, each rule alone, pairs, a seeded sample of larger sets, and all the rules at once.
 * The sweep takes every pair, and a quick run takes about one in ten.
 */
export function ruleSetsOf(names, sampleSize = 150) {
  const pairs = names.flatMap((one, i) => names.slice(i + 1).map((other) => [one, other]));
  const step = Math.floor(pairs.length / runs(pairs.length));
  return [
    [],
    ...names.map((name) => [name]),
    ...pairs.filter((_, i) => i % step === 0),
    ...fc.sample(fc.subarray([...names], { minLength: 3 }), { numRuns: runs(sampleSize), seed: 1 }),
    [...names],
  ];
}

export const RULE_SETS = ruleSetsOf(RULE_NAMES);

/** The first ten built-in rules. The six after them, from `must-play` on, are the house rules. */
export const BASIC_RULES = RULE_NAMES.slice(0, RULE_NAMES.indexOf('must-play'));

export const anyRules = fc.subarray(BASIC_RULES);
