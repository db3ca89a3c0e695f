// Measures the time and the memory of whole processes.
import { buildSync } from 'esbuild';
import { spawnSync } from 'node:child_process';
import { closeSync, openSync, readFileSync } from 'node:fs';
import { devNull } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { formatMs, formatRatio, median, printRow } from './figures.js';

/** A command to measure. */
export interface Job {
  readonly command: readonly string[];
  /** The exit status of a run that worked. It is 0 if left out. */
  readonly status?: number;
  /** Runs before each run of the command, and is not timed. */
  prepare?(): void;
}

// Loading extra certificates adds a fixed time to every Node process, which would flatter ratios.
export const JOB_ENV = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };

export const nodeJob = (...args: string[]): Job => ({ command: [process.execPath, ...args] });

export const unoJob = (...args: string[]): Job => nodeJob('dist/cli/uno.cjs', ...args);

/** Bundles a file of programs/, so that no TypeScript loader is timed. Returns the bundle's path. */
export function bundleProgram(folder: string, name: string): string {
  const outfile = join(folder, `${name}.cjs`);
  const entryPoints = [join(import.meta.dirname, 'programs', `${name}.ts`)];
  buildSync({ entryPoints, outfile, format: 'cjs', bundle: true, platform: 'node' });
  return outfile;
}

/** Runs a job once, discards its output, and returns its wall time in milliseconds. */
export function timeJob(job: Job, env: NodeJS.ProcessEnv = JOB_ENV): number {
  const [program, ...args] = job.command;
  job.prepare?.();
  const output = openSync(devNull, 'w');
  const start = performance.now();
  const { status, stderr } = spawnSync(program!, args, { stdio: ['ignore', output, 'pipe'], env });
  const time = performance.now() - start;
  closeSync(output);
  if (status !== (job.status ?? 0))
    throw new Error(`${job.command.join(' ')} ended with status ${status}\n${stderr}`);
  return time;
}

/**
 * Returns each job's median wall time, after one run to warm up. The jobs take turns, so that they
 * all suffer alike if the machine is slow for a while.
 */
export function medianTimes(jobs: readonly Job[], runs: number): number[] {
  for (const job of jobs) timeJob(job);
  const timesByRun = Array.from({ length: runs }, () => jobs.map((job) => timeJob(job)));
  return jobs.map((_, index) => median(timesByRun.map((times) => times[index]!)));
}

/** Prints each job's median time, and its ratio to the first job's. */
export function compareJobs(title: string, jobs: Record<string, Job>, runs: number): void {
  console.log(title);
  const times = medianTimes(Object.values(jobs), runs);
  for (const [index, label] of Object.keys(jobs).entries()) {
    const time = times[index]!;
    printRow(label, formatMs(time), formatRatio(time / times[0]!));
  }
}

/** Runs a Node job once, and returns its peak resident memory in KiB. */
export function peakMemoryOfJob(folder: string, job: Job): number {
  const resultFile = join(folder, 'peak');
  const probe = pathToFileURL(bundleProgram(folder, 'peak-memory'));
  timeJob(job, { ...JOB_ENV, PEAK_FILE: resultFile, NODE_OPTIONS: `--import=${probe.href}` });
  return Number(readFileSync(resultFile, 'utf8'));
}
