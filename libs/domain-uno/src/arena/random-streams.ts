import type { Random } from '../dealer/random.js';

/** What a stream is used for. The tuner has its own code, so no arena repeats its deals. */
const PURPOSE_CODES = { deal: 0, bot: 1, tuning: 2 };

/** Similar seeds give similar numbers at first, so this many numbers are thrown away. */
const WARM_UP_STEPS = 15;

/**
 * Creates one of many independent streams of random numbers from a seed. Each deal has its own
 * stream, so it can be dealt again, and it does not depend on what the bots did before it.
 * The generator is SFC32, by Chris Doty-Humphrey. `| 0` keeps a number to 32 bits.
 */
export function createRandomStream(
  seed: number,
  purpose: keyof typeof PURPOSE_CODES,
  index: number,
): Random {
  let a = seed | 0;
  let b = PURPOSE_CODES[purpose];
  let c = index | 0;
  let counter = 1;
  const next = (): number => {
    const sum = (((a + b) | 0) + counter) | 0;
    counter = (counter + 1) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + sum) | 0;
    return (sum >>> 0) / 2 ** 32;
  };
  for (let step = 0; step < WARM_UP_STEPS; step++) next();
  return next;
}
