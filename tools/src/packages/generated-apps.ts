// Generates apps in a copy of the workspace, and checks which tasks Nx runs again after a change.
import assert from 'node:assert/strict';
import { appendFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { reportPassed, run } from './shell.js';
import { copyWorkspace } from './workspace.js';

/** The name of each app, and the domain that it uses. */
const APPS = { one: 'uno', two: 'capoccione', three: 'both' };

/** Runs Nx in the copy, and returns its output. */
type Nx = (args: string) => string;

function checkAffected(nx: Nx): void {
  const affected = (args: string): string[] =>
    (JSON.parse(nx(`show projects --affected --json ${args}`)) as string[]).sort();
  assert.deepEqual(affected('--base HEAD'), Object.keys(APPS).sort());
  const affectedByPostgres = affected('--files tools/src/postgres.ts');
  assert(['adapters', 'api'].every((project) => affectedByPostgres.includes(project)));
  assert(!affectedByPostgres.includes('domain-uno'));
}

function checkCache(copy: string, nx: Nx): void {
  /** Runs an app's tasks, and returns those of its own that did not come from the cache. */
  function runUncachedTasks(app: string): string[] {
    nx(`run-many -t lint build test -p ${app}`);
    const { tasks } = JSON.parse(readFileSync(join(copy, '.nx/cache/run.json'), 'utf8')) as {
      tasks: { projectName: string; target: string; cacheStatus: string }[];
    };
    const ownTasks = tasks.filter(({ projectName }) => projectName === app);
    assert.equal(ownTasks.length, 4);
    return ownTasks
      .filter(({ cacheStatus }) => cacheStatus === 'cache-miss')
      .map(({ target }) => target)
      .sort();
  }
  const append = (file: string, code: string): void =>
    appendFileSync(join(copy, file), `${code}\n`);

  append('libs/domain-capoccione/src/index.ts', 'export const added = 1;');
  assert.deepEqual(runUncachedTasks('one'), []);
  assert.deepEqual(runUncachedTasks('two'), ['build', 'compile', 'test']);
  append('libs/domain-uno/src/index.ts', 'export const added = 1;');
  assert.deepEqual(runUncachedTasks('two'), []);

  // Once the app imports an entry point that serves both games, it depends on both domains.
  append('apps/two/src/app.ts', "import '@arbitro/adapters/inversify';");
  runUncachedTasks('two');
  append('libs/domain-uno/src/index.ts', "throw new Error('Uno is broken');");
  assert.throws(() => runUncachedTasks('two'), /Uno is broken/);
}

export function checkGeneratedApps(copy: string): void {
  copyWorkspace(copy);
  const nx: Nx = (args) => run(copy, 'node_modules/.bin/nx', ...args.split(' '));
  for (const [name, domain] of Object.entries(APPS))
    nx(`generate @arbitro/tools:app ${name} --domain ${domain} --skipInstall`);
  run(copy, 'npm', 'install', '--package-lock-only', '--ignore-scripts', '--offline');
  assert.throws(() => nx('generate @arbitro/tools:app adapters'), /choose another name/);

  nx('sync:check');
  const folders = Object.keys(APPS).map((name) => `apps/${name}`);
  run(copy, 'node_modules/.bin/prettier', '--check', 'tsconfig.json', ...folders);
  nx(`run-many -t lint build test -p ${Object.keys(APPS)}`);
  assert.match(nx('start three'), /Capoccione: .*\nUno: \w+ is to play/);
  reportPassed('generated apps pass their lint, build and test, and run');
  checkAffected(nx);
  reportPassed('they mark no other project as affected');
  checkCache(copy, nx);
  reportPassed(
    'an app on one domain is cached after a change in the other, unless it imports that',
  );
}
