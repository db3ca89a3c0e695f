import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { mersenne } from 'pure-rand/generator/mersenne';

/**
 * Returns a function like `Math.random`, which gives the same numbers for the same seed.
 * The seed is a whole number from 0 to 4,294,967,295.
 */
export function seededRandom(seed: number): () => number {
  const generator = mersenne(seed);
  return () => uniformFloat64(generator);
}

/**
 * Works like `Math.random`, but its numbers come from a cryptographic source and cannot be
 * predicted.
 */
export const secureRandom = (): number => crypto.getRandomValues(new Uint32Array(1))[0]! / 2 ** 32;
