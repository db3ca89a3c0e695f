import type { ProcessOptions } from '@arbitro/adapters/grading';
import { stripVTControlCharacters } from 'node:util';
import type { ProgramFactory } from '../host/identifiers.js';
import type { FailedBuild } from './class-report.js';

const BUILD_LIMITS: ProcessOptions = { timeoutMs: 120_000, maxOutputBytes: 10_000_000 };

const MAX_SHOWN_LINES = 20;
const MAX_SHOWN_LENGTH = 200;

/** This is longer than what is shown, because colour codes take up part of a line. */
const MAX_READ_LENGTH = 2 * MAX_SHOWN_LENGTH;

/** Matches `error:`, `error TS2304:`, `error[E0425]:`, `[ERROR]` and a linker's error. */
const COMPILER_ERROR = /\berror\b( ?\w+|\[\w+\])?[:\]]|undefined reference/i;

/**
 * Runs the `--build` command in a folder, and returns its failure, if any. It is run like a program
 * under test, so it has a time limit, and its child processes end with it.
 */
export async function runBuild(
  command: string,
  folder: string,
  createProgram: ProgramFactory,
): Promise<FailedBuild | undefined> {
  // The outer shell merges standard error into standard output, where it can be read.
  const shellCommand = ['sh', '-c', 'exec sh -c "$1" 2>&1', 'sh', command];
  const shell = await createProgram(shellCommand, { ...BUILD_LIMITS, folder });
  const { output, failure } = await shell.run('', []);
  // A missing folder is not a failed build. It is reported when the program cannot start either.
  if (!failure || failure.kind === 'cannot-start') return undefined;
  return { command, message: failure.message, errors: firstErrors(output) };
}

/** Takes the lines from the first error on, or the last lines if none looks like an error. */
function firstErrors(output: string): string[] {
  const lines = output
    .trimEnd()
    .split(/\r*\n|\r/)
    .map((line) => stripVTControlCharacters(line.slice(0, MAX_READ_LENGTH)));
  const start = lines.findIndex((line) => COMPILER_ERROR.test(line));
  const shown =
    start < 0 ? lines.slice(-MAX_SHOWN_LINES) : lines.slice(start, start + MAX_SHOWN_LINES);
  // Each line is copied, because a slice of a string keeps the whole output in memory.
  return shown
    .filter((line) => line.trim() !== '')
    .map((line) => structuredClone(line.replaceAll('\t', ' ').slice(0, MAX_SHOWN_LENGTH)));
}
