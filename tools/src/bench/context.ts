/** What every part of the benchmark is given. */
export interface BenchContext {
  /** A scratch folder, which is removed at the end. */
  readonly folder: string;
  /** How many times to repeat a measurement before taking the median. */
  readonly runs: number;
  /** Another Uno checker to compare with: a shell command that takes a log's path last. */
  readonly peer?: string;
}
