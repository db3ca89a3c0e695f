// Generates apps in a copy of the workspace, and sees what Nx runs again after a change.
import assert from 'node:assert/strict';
import { appendFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { run } from './shell.js';
import { copyWorkspace } from './workspace.js';

const APPS = { one: 'uno', two: 'capoccione', three: 'both' };

type Nx = (args: string) => string;

function checkAffected(nx: Nx): void {
  const affected = (args: string): string[] =>
    (JSON.parse(nx(`show projects --affected --json ${args}`)) as string[]).sort();
  assert.deepEqual(affected('--base HEAD'), Object.keys(APPS).sort());
  const byLiveTools = affected('--files tools/src/postgres.ts');
  assert(['adapters', 'api'].every((project) => byLiveTools.includes(project)));
  assert(!byLiveTools.includes('domain-uno'));
}

function checkCache(copy: string, nx: Nx): void {
  /** The app's own tasks that did not come from the cache. */
  function ranFor(app: string): string[] {
    nx(`run-many -t lint build test -p ${app}`);
    const { tasks } = JSON.parse(readFileSync(join(copy, '.nx/cache/run.json'), 'utf8')) as {
      tasks: { projectName: string; target: string; cacheStatus: string }[];
    };
    const own = tasks.filter(({ projectName }) => projectName === app);
    assert.equal(own.length, 4);
    return own.flatMap((task) => (task.cacheStatus === 'cache-miss' ? task.target : [])).sort();
  }
  const append = (file: string, code: string): void =>
    appendFileSync(join(copy, file), `${code}\n`);

  append('libs/domain-capoccione/src/index.ts', 'export const added = 1;');
  assert.deepEqual(ranFor('one'), []);
  assert.deepEqual(ranFor('two'), ['build', 'compile', 'test']);
  append('libs/domain-uno/src/index.ts', 'export const added = 1;');
  assert.deepEqual(ranFor('two'), []);

  // An entry point that serves both games brings the other domain back in.
  append('apps/two/src/app.ts', "import '@arbitro/adapters/inversify';");
  ranFor('two');
  append('libs/domain-uno/src/index.ts', "throw new Error('Uno is broken');");
  assert.throws(() => ranFor('two'), /Uno is broken/);
}

export function checkApps(copy: string, passed: (check: string) => void): void {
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
  passed('generated apps pass their lint, build and test, and run');
  checkAffected(nx);
  passed('they mark no other project as affected');
  checkCache(copy, nx);
  passed('an app on one domain is cached after a change in the other, unless it imports that');
}
