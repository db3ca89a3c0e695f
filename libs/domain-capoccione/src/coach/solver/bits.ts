// The solver keeps small sets as the bits of one 32-bit integer. These functions read such a set.

// In a sandbox such as Jest's, reading a global in an inner loop is very slow.
const { clz32, imul } = Math;

/** The number of bits that are set (the "population count"), added up in ever wider groups. */
export function countBits(bits: number): number {
  const pairs = bits - ((bits >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** The index of the lowest bit that is set. */
export const lowestBit = (bits: number): number => 31 - clz32(bits & -bits);

export const withoutLowestBit = (bits: number): number => bits & (bits - 1);
