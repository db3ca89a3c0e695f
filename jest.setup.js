/* global it, process */
import fc from 'fast-check';

// CI sets SWEEP, and runs everything at full length.
const { SWEEP } = process.env;

/** A test that takes seconds, and so is left to the sweep. */
it.sweep = SWEEP ? it : it.skip;

/** How many runs, seeds or rounds to make: all in the sweep, and otherwise a tenth. */
globalThis.runs = (count) => (SWEEP ? count : Math.ceil(count / 10));

// A fixed seed keeps property tests repeatable, and so cacheable.
fc.configureGlobal({ seed: 108, numRuns: SWEEP ? 100 : 25 });
