// Checks, in a copy of the workspace, that a build keeps nothing stale and a test misses no change.
import assert from 'node:assert/strict';
import { existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { reportPassed } from './shell.js';
import { appendLine, listAffectedTasks, nx, runAndListCacheMisses } from './workspace.js';

const LIBRARY = 'libs/domain-capoccione';
const BUILD_LIBRARY = 'build domain-capoccione --skip-sync';

/** Each row has a file, and a task of another project that reads it. */
const READ_FROM_OUTSIDE = [
  ['examples/bot.py', 'cli:test'],
  ['examples/friday.uno', 'web:test-live'],
  ['libs/adapters/test/fixtures/schema-1.sqlite', 'api:test-live'],
  ['tools/src/postgres.ts', 'adapters:test-live'],
  ['docs/reference/uno-log.md', 'tools:test'],
] as const;

function checkDeletedSource(copy: string): void {
  const source = `${LIBRARY}/src/short-lived.ts`;
  const outputs = (): string[] =>
    ['esm', 'cjs']
      .flatMap((format) => readdirSync(join(copy, LIBRARY, 'dist', format)))
      .filter((name) => name.startsWith('short-lived.'));
  /** Builds with the file, deletes it, builds again, and returns the tasks that then ran. */
  function buildWithAndWithout(): string[] {
    appendLine(copy, source, 'export const added = 1;');
    nx(copy, BUILD_LIBRARY);
    assert.equal(outputs().length, 4);
    rmSync(join(copy, source));
    const misses = runAndListCacheMisses(copy, BUILD_LIBRARY);
    assert.deepEqual(outputs(), []);
    return misses;
  }
  // This line makes the state without the file new to the cache, so that tsc has to run on it.
  appendLine(copy, `${LIBRARY}/src/index.ts`, '// A change.');
  assert.deepEqual(buildWithAndWithout(), ['domain-capoccione:build', 'domain-capoccione:compile']);
  assert.deepEqual(buildWithAndWithout(), []);
}

function checkCachedBundles(copy: string): void {
  const staleFiles = ['cli', 'api', 'web'].map((app) => `dist/${app}/stale.js`);
  const buildBundles = 'run-many -t build -p cli,api,web --skip-sync';
  nx(copy, buildBundles);
  for (const file of staleFiles) appendLine(copy, file, '');
  assert.deepEqual(runAndListCacheMisses(copy, buildBundles), []);
  assert(!staleFiles.some((file) => existsSync(join(copy, file))), 'a stale file was kept');
}

export function checkBuilds(copy: string): void {
  checkCachedBundles(copy);
  checkDeletedSource(copy);
  reportPassed('no stale file stays in dist, after a new build or after a cache hit');
  for (const [file, task] of READ_FROM_OUTSIDE)
    assert(
      listAffectedTasks(copy, 'test,test-live', file).includes(task),
      `${task} misses ${file}`,
    );
  reportPassed('a test runs again when a file that it reads from outside its project changes');
}
