/**
 * A vector of zeros. V8 stores -0 as a floating-point number, unlike 0, so it does not have to
 * convert the array when the first fraction is written to it.
 */
export const zeros = (size: number): number[] => new Array<number>(size).fill(-0);

export function dot(a: readonly number[], b: readonly number[]): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += a[i]! * b[i]!;
  return sum;
}
