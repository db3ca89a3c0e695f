// Summarises measurements, and prints them as the rows of a table.

export const quantile = (values: readonly number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.floor(values.length * share)]!;

export const median = (values: readonly number[]): number => quantile(values, 0.5);

export const formatMs = (ms: number): string => `${ms.toFixed(ms < 20 ? 1 : 0)} ms`;
export const formatRate = (perSecond: number): string => `${perSecond.toFixed(0)}/s`;
export const formatRatio = (ratio: number): string => `${ratio.toFixed(2)}x`;
export const formatMemory = (kibibytes: number): string =>
  `${((kibibytes * 1024) / 1e6).toFixed(0)} MB`;
export const formatFileSize = (bytes: number): string => `${(bytes / 1e6).toFixed(1)} MB`;

export function printRow(label: string, ...figures: string[]): void {
  console.log(`  ${label.padEnd(48)}${figures.map((figure) => figure.padStart(14)).join('')}`);
}

/** Two rates per second that were measured one right after the other. */
export interface RatePair {
  readonly baseline: number;
  readonly measured: number;
}

/** Prints the median of each rate, and the median of their ratios. */
export function printRates(label: string, pairs: readonly RatePair[]): void {
  printRow(
    label,
    formatRate(median(pairs.map(({ baseline }) => baseline))),
    formatRate(median(pairs.map(({ measured }) => measured))),
    formatRatio(median(pairs.map(({ baseline, measured }) => measured / baseline))),
  );
}
