import type { Random } from '../dealer/random.js';

/**
 * One of many unrelated streams from a seed, by Chris Doty-Humphrey's SFC32. Each deal has its own,
 * so that it can be dealt again, and is the same whatever the bots did before it.
 */
export function createRandomStream(seed: number, purpose: number, index: number): Random {
  let [a, b, c, counter] = [seed | 0, purpose | 0, index | 0, 1];
  const next = (): number => {
    const sum = (((a + b) | 0) + counter) | 0;
    counter = (counter + 1) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + sum) | 0;
    return (sum >>> 0) / 2 ** 32;
  };
  // Seeds that are near each other need some rounds to part.
  for (let i = 0; i < 15; i++) next();
  return next;
}
