import { CONTESTS } from './scenarios.js';
import { tune } from './tune.js';

it.sweep('a seed repeats the weights, and another does not', async () => {
  const run = (seed) => tune(CONTESTS.duel.slice(0, 1), { seed, lessons: 3, rounds: 40 });
  const weights = await run(1);
  expect(await run(1)).toEqual(weights);
  expect(await run(2)).not.toEqual(weights);
});
