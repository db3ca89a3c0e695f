import { Matrix, solve } from 'ml-matrix';
import { dot, zeros } from './vectors.js';

export interface Fit {
  readonly coefficients: number[];
  /** The mean square of what the coefficients predict for the samples, plus the ridge penalty. */
  readonly meanSquare: number;
}

/**
 * Linear least squares with a ridge penalty. There are too many samples to keep in memory, so it
 * keeps only the sums of the normal equations, XᵀX · coefficients = Xᵀy.
 */
export class RidgeRegression {
  /** XᵀX. It is symmetric, so only its lower triangle is filled. */
  private readonly xtx: number[][];
  private readonly xty: number[];
  private sampleCount = 0;

  /** `ridge` pulls towards zero the coefficients for which the samples give little evidence. */
  constructor(
    private readonly size: number,
    private readonly ridge: number,
  ) {
    this.xtx = Array.from({ length: size }, () => zeros(size));
    this.xty = zeros(size);
  }

  /**
   * `curvature` scales the sample in XᵀX only. If it is the slope of a logistic model, and `y` is
   * that model's error, the fit is one step of Newton's method.
   */
  addSample(x: readonly number[], y: number, curvature = 1): void {
    this.sampleCount++;
    for (let i = 0; i < this.size; i++) {
      if (x[i] === 0) continue;
      const row = this.xtx[i]!;
      const scaled = x[i]! * curvature;
      for (let j = 0; j <= i; j++) row[j]! += scaled * x[j]!;
      this.xty[i]! += x[i]! * y;
    }
  }

  fit(): Fit {
    const { xtx, sampleCount, ridge } = this;
    const leftSideAt = (i: number, j: number): number => {
      const sum = xtx[Math.max(i, j)]![Math.min(i, j)]!;
      return sum / sampleCount + (i === j ? ridge : 0);
    };
    const leftSide = xtx.map((row, i) => row.map((_, j) => leftSideAt(i, j)));
    const rightSide = this.xty.map((sum) => sum / sampleCount);
    const coefficients = solve(new Matrix(leftSide), Matrix.columnVector(rightSide)).to1DArray();
    return { coefficients, meanSquare: dot(coefficients, rightSide) };
  }
}
