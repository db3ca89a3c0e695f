import type { ProcessOptions } from '@arbitro/adapters/grading';
import { stripVTControlCharacters } from 'node:util';
import type { ProgramFactory } from '../host/identifiers.js';
import type { FailedBuild } from './report.js';

const LIMITS: ProcessOptions = { timeoutMs: 120_000, maxOutputBytes: 10_000_000 };
const SHOWN = { lines: 20, length: 200 };

/** From the first error, past the chatter and the warnings; failing that, the last lines. */
function firstErrors(output: string): string[] {
  const lines = output
    .trimEnd()
    .split(/\r*\n|\r/)
    .map((line) => stripVTControlCharacters(line.slice(0, 2 * SHOWN.length)));
  const first = lines.findIndex((line) =>
    /\berror\b( ?\w+|\[\w+\])?[:\]]|undefined reference/i.test(line),
  );
  return (first < 0 ? lines.slice(-SHOWN.lines) : lines.slice(first, first + SHOWN.lines))
    .filter((line) => line.trim() !== '')
    .map((line) => structuredClone(line.replaceAll('\t', ' ').slice(0, SHOWN.length)));
}

/** Runs the build as it would a program, so that it ends in time, and its children with it. */
export async function build(
  command: string,
  folder: string,
  programOf: ProgramFactory,
): Promise<FailedBuild | undefined> {
  const shell = await programOf(['sh', '-c', 'exec sh -c "$1" 2>&1', 'sh', command], {
    ...LIMITS,
    folder,
  });
  const { output, failure } = await shell.run('', []);
  // A folder that is not there has no build to fail: its program will not start either.
  if (!failure || failure.kind === 'cannot-start') return undefined;
  return { command, message: failure.message, errors: firstErrors(output) };
}
