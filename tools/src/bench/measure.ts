import { spawnSync } from 'node:child_process';
import { closeSync, openSync, readFileSync } from 'node:fs';
import { devNull } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { buildSync } from 'esbuild';

export interface Bench {
  /** A scratch folder, removed at the end. */
  readonly folder: string;
  readonly runs: number;
  /** Another checker, as a shell command that takes a log's path last. */
  readonly peer?: string;
}

export interface Job {
  readonly command: readonly string[];
  /** The exit status of a run that worked. */
  readonly status?: number;
  /** Clears the way, outside the time measured. */
  before?(): void;
}

// Loading extra certificates adds a fixed time to every Node process, which would flatter ratios.
export const ENV = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };

export const node = (...args: string[]): string[] => [process.execPath, ...args];

export const quantile = (values: readonly number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.floor(values.length * share)]!;

export const median = (values: readonly number[]): number => quantile(values, 0.5);

export function report(label: string, ...figures: string[]): void {
  console.log(`  ${label.padEnd(48)}${figures.map((figure) => figure.padStart(14)).join('')}`);
}

export const ms = (time: number): string => `${time.toFixed(time < 20 ? 1 : 0)} ms`;

/** Turns one of the benchmark's own programs into plain JavaScript, so that no loader is timed. */
export function compiled({ folder }: Bench, name: string): string {
  const outfile = join(folder, `${name}.cjs`);
  const entryPoints = [join(import.meta.dirname, 'programs', `${name}.ts`)];
  buildSync({ entryPoints, outfile, format: 'cjs', bundle: true, platform: 'node' });
  return outfile;
}

export function timeOnce(
  { command: [program, ...args], status = 0, before }: Job,
  env: NodeJS.ProcessEnv = ENV,
): number {
  before?.();
  const sink = openSync(devNull, 'w');
  const start = performance.now();
  const result = spawnSync(program!, args, { stdio: ['ignore', sink, 'pipe'], env });
  const time = performance.now() - start;
  closeSync(sink);
  if (result.status !== status)
    throw new Error(
      `${program} ${args.join(' ')} ended with status ${result.status}\n${result.stderr}`,
    );
  return time;
}

/** Median wall times. The jobs take turns, so that a slow spell of the machine hits them all. */
export function medianTimes(jobs: readonly Job[], runs: number): number[] {
  for (const job of jobs) timeOnce(job);
  const rounds = Array.from({ length: runs }, () => jobs.map((job) => timeOnce(job)));
  return jobs.map((_, i) => median(rounds.map((round) => round[i]!)));
}

/** The peak resident memory of a Node job, in MB. */
export function peakMemory(bench: Bench, job: Job): number {
  const file = join(bench.folder, 'peak');
  const probe = pathToFileURL(compiled(bench, 'peak-memory'));
  timeOnce(job, { ...ENV, PEAK_FILE: file, NODE_OPTIONS: `--import=${probe.href}` });
  return (Number(readFileSync(file, 'utf8')) * 1024) / 1e6;
}
