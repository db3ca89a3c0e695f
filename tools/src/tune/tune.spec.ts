import { SCENARIOS } from './scenarios.js';
import { tune } from './tune.js';

it.sweep(
  'the same seed gives the same weights, and another seed gives different ones',
  async () => {
    const run = (seed) => tune(SCENARIOS.duel.slice(0, 1), { seed, lessons: 3, rounds: 40 });
    const weights = await run(1);
    expect(await run(1)).toEqual(weights);
    expect(await run(2)).not.toEqual(weights);
  },
);
