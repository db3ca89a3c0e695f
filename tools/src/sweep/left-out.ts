// Counts the tests that run only in the sweep. jest.preset.js and jest.setup.js leave them out.
import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { listSourceFiles } from '../list-files.js';

/** A use of the mark in code. A comment or a string that only mentions it does not match. */
const SWEEP_MARK = /^[^/'`*\n]*\bit\.sweep\b/m;

const isSweepFile = (file: string): boolean => /\.sweep\.(.+\.)?spec\.ts$/.test(basename(file));

/** Returns one line that says what a quick run leaves out, and how to start the full run. */
export function describeLeftOut(workspaceRoot: string): string {
  const files = ['apps', 'libs', 'tools']
    .flatMap((folder) => listSourceFiles(join(workspaceRoot, folder)))
    .filter((file) => file.endsWith('.ts'));
  const wholeFiles = files.filter(isSweepFile);
  const filesWithMarks = files.filter(
    (file) => !isSweepFile(file) && SWEEP_MARK.test(readFileSync(file, 'utf8')),
  );
  return (
    `Left for the full run: ${wholeFiles.length} test files, the slow tests in ${filesWithMarks.length} more, ` +
    'most random cases and the coverage check. Start it with: SWEEP=1 npm test'
  );
}
