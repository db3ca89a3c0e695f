// Bundles the two game commands. apps/cli/src/launch.ts loads what this writes.
import type { Plugin } from 'esbuild';
import { execFileSync } from 'node:child_process';
import { basename, dirname, join } from 'node:path';
import { bundle } from './bundle.js';

const SOURCE = 'apps/cli/src';
const MAIN = 'dist/cli/main.bundle';

/** The prompts, the solver, the grader and the arena are files of their own, read only when first used. */
const lazyParts: Plugin = {
  name: 'lazy-parts',
  setup(build) {
    build.onResolve({ filter: /clack-prompts\.js$/ }, () => ({
      path: './prompts.cjs',
      external: true,
    }));
    build.onResolve({ filter: /\/kit\.js$/ }, ({ path, resolveDir }) => ({
      path: `./${basename(dirname(join(resolveDir, path)))}.cjs`,
      external: true,
    }));
    build.onResolve({ filter: /\/coach$/ }, () => ({ path: './coach.cjs', external: true }));
  },
};

await bundle(
  'dist/cli',
  {
    entryPoints: {
      uno: `${SOURCE}/bin/uno.ts`,
      capoccione: `${SOURCE}/bin/capoccione.ts`,
    },
    supported: { 'dynamic-import': true },
  },
  {
    entryPoints: {
      prompts: `${SOURCE}/host/clack-prompts.ts`,
      grading: `${SOURCE}/grading/kit.ts`,
      arena: `${SOURCE}/uno/arena/kit.ts`,
      coach: '@arbitro/domain-capoccione/coach',
    },
  },
  {
    entryPoints: { main: `${SOURCE}/container.ts` },
    outExtension: { '.js': '.bundle' },
    banner: { js: '(function (module, require) {' },
    footer: { js: '})' },
    minify: true,
    plugins: [lazyParts],
  },
);

execFileSync(process.execPath, ['--import', 'tsx', `${SOURCE}/bin/compile.ts`, MAIN]);
