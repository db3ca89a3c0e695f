// Bundles the two game commands. apps/cli/src/launch.ts loads what this writes.
import type { Plugin } from 'esbuild';
import { execFileSync } from 'node:child_process';
import { basename, dirname, join } from 'node:path';
import { bundle } from './bundle.js';

const SOURCE = 'apps/cli/src';
const MAIN = 'dist/cli/main.bundle';

/**
 * Keeps the prompts, the wrapping of text, the coach, the grader and the arena out of the main
 * bundle. Each has a bundle of its own, which a command loads only when it needs it.
 */
const lazyParts: Plugin = {
  name: 'lazy-parts',
  setup(build) {
    build.onResolve({ filter: /clack-prompts\.js$/ }, () => ({
      path: './prompts.cjs',
      external: true,
    }));
    build.onResolve({ filter: /wrap-text\.js$/ }, () => ({ path: './wrap.cjs', external: true }));
    build.onResolve({ filter: /\/lazy-bundle\.js$/ }, ({ path, resolveDir }) => ({
      path: `./${basename(dirname(join(resolveDir, path)))}.cjs`,
      external: true,
    }));
    build.onResolve({ filter: /\/coach$/ }, () => ({ path: './coach.cjs', external: true }));
  },
};

await bundle(
  'dist/cli',
  // The two launchers. They keep import(), with which they load a user's modules.
  {
    entryPoints: {
      uno: `${SOURCE}/bin/uno.ts`,
      capoccione: `${SOURCE}/bin/capoccione.ts`,
    },
    supported: { 'dynamic-import': true },
  },
  // The parts that are loaded only when they are needed.
  {
    entryPoints: {
      prompts: `${SOURCE}/host/clack-prompts.ts`,
      wrap: `${SOURCE}/host/wrap-text.ts`,
      grading: `${SOURCE}/grading/lazy-bundle.ts`,
      arena: `${SOURCE}/uno/arena/lazy-bundle.ts`,
      coach: '@arbitro/domain-capoccione/coach',
    },
  },
  // The main bundle. It is one function, so that a launcher can run it from V8's code cache.
  {
    entryPoints: { main: `${SOURCE}/container.ts` },
    outExtension: { '.js': '.bundle' },
    banner: { js: '(function (module, require) {' },
    footer: { js: '})' },
    minify: true,
    plugins: [lazyParts],
  },
);

// This writes the code cache of the main bundle.
execFileSync(process.execPath, ['--import', 'tsx', `${SOURCE}/bin/compile.ts`, MAIN]);
