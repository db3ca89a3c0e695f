// Compiles a library a second time, as CommonJS, because Jest cannot load ESM by default.
import { execFileSync } from 'node:child_process';
import { rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';

const library = process.argv[2]!;
const outDir = join(library, 'dist/cjs');
const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc');
const options = {
  project: library,
  outDir,
  module: 'commonjs',
  moduleResolution: 'bundler',
  // The ESM build has checked the types.
  noCheck: 'true',
  composite: 'false',
  tsBuildInfoFile: 'null',
};
const flags = Object.entries(options).flatMap(([name, value]) => [`--${name}`, value]);

rmSync(outDir, { recursive: true, force: true });
execFileSync(process.execPath, [tsc, ...flags], { stdio: 'inherit' });
writeFileSync(join(outDir, 'package.json'), '{ "type": "commonjs", "sideEffects": false }\n');
