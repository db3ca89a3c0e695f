import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { scratchTree } from '../../test/scratch-tree.js';
import { removeStaleOutputs } from './stale-outputs.js';

function tsconfigFor(outDir) {
  const tsBuildInfoFile = `${outDir}/tsconfig.tsbuildinfo`;
  const compilerOptions = { composite: true, rootDir: 'src', outDir, tsBuildInfoFile };
  return JSON.stringify({ compilerOptions, include: ['src'] });
}

/** Prunes a library whose one source file is src/kept.ts, and lists what stays in its outDir. */
function outputsLeft(outputs, { outDir = 'dist/esm', tsconfig = tsconfigFor(outDir) } = {}) {
  const workspace = scratchTree({
    'libs/a/tsconfig.json': tsconfig,
    'libs/a/src/kept.ts': '',
    ...Object.fromEntries(outputs.map((name) => [`libs/a/${outDir}/${name}`, ''])),
  });
  removeStaleOutputs(workspace);
  return readdirSync(join(workspace, 'libs/a', outDir), { recursive: true }).sort();
}

const CURRENT = ['kept.d.ts', 'kept.js', 'tsconfig.tsbuildinfo'];

it('changes nothing when every output has its source, so the next build is incremental', () => {
  expect(outputsLeft([...CURRENT, 'words.txt'])).toEqual([...CURRENT, 'words.txt']);
});

it("deletes the outputs of a deleted source file, and tsc's record of them", () => {
  const stale = ['gone.js', 'gone.d.ts', 'moved/kept.js'];
  expect(outputsLeft([...CURRENT, ...stale])).toEqual(['kept.d.ts', 'kept.js', 'moved']);
});

it('deletes nothing from an outDir that may hold files written by hand', () => {
  expect(outputsLeft(['script.js'], { outDir: 'public' })).toEqual(['script.js']);
});

it('leaves a project alone if its tsconfig.json has an error', () => {
  const tsconfig = tsconfigFor('dist/esm').slice(0, -1);
  expect(outputsLeft(['gone.js'], { tsconfig })).toEqual(['gone.js']);
});
