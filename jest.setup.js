/* global it, process */
import fc from 'fast-check';

// The sweep is the full run: every test, at its full length. CI asks for it by setting SWEEP.
const { SWEEP } = process.env;

/** Declares a slow test, which runs only in the sweep. */
it.sweep = SWEEP ? it : it.skip;

/** Scales a number of runs, seeds or rounds: the sweep makes all of them, a quick run a tenth. */
globalThis.runs = (count) => (SWEEP ? count : Math.ceil(count / 10));

// A fixed seed makes property tests repeatable, so that Nx can cache their results.
fc.configureGlobal({ seed: 108, numRuns: SWEEP ? 100 : 25 });
