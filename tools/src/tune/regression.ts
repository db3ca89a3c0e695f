import { Matrix, solve } from 'ml-matrix';

/** Of one kind of number throughout, which V8 works on fastest. */
export const zeros = (size: number): number[] => new Array<number>(size).fill(-0);

export function dot(a: readonly number[], b: readonly number[]): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += a[i]! * b[i]!;
  return sum;
}

/** Least squares over more samples than memory holds: only their sums are kept. */
export class Regression {
  private readonly squares: number[][];
  private readonly products: number[];
  private count = 0;

  constructor(private readonly size: number) {
    this.squares = Array.from({ length: size }, () => zeros(size));
    this.products = zeros(size);
  }

  add(x: number[], y: number, weight = 1): void {
    this.count++;
    for (let i = 0; i < this.size; i++) {
      if (x[i] === 0) continue;
      const row = this.squares[i]!;
      const scaled = x[i]! * weight;
      for (let j = 0; j <= i; j++) row[j]! += scaled * x[j]!;
      this.products[i]! += x[i]! * y;
    }
  }

  /** The coefficients, and the mean square of what they predict. `ridge` holds back the ill-founded. */
  fit(ridge: number): { coefficients: number[]; spread: number } {
    const { squares, count } = this;
    const means = squares.map((_, i) =>
      squares.map(
        (_, j) => squares[Math.max(i, j)]![Math.min(i, j)]! / count + (i === j ? ridge : 0),
      ),
    );
    const products = this.products.map((sum) => sum / count);
    const coefficients = solve(new Matrix(means), Matrix.columnVector(products)).to1DArray();
    return { coefficients, spread: dot(coefficients, products) };
  }
}
