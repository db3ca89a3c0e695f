// Generates apps and a shared library in a copy of the workspace, as the manual tells a team to.
// Then it changes one line at a time, and checks exactly which tasks Nx runs again.
import assert from 'node:assert/strict';
import { rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { reportPassed, run } from './shell.js';
import { appendLine, listAffectedTasks, nx, runAndListCacheMisses } from './workspace.js';

const RUN_TEAM_TASKS = 'run-many -t lint build test -p uno-app,capoccione-app,common';

/** The tasks of a team's project that depend on the code that it imports. Its lint task does not. */
const tasksOf = (project: string): string[] =>
  ['compile', 'build', 'test'].map((target) => `${project}:${target}`);

function generateProjects(copy: string): void {
  nx(copy, 'generate @arbitro/tools:app uno-app --domain uno --skipInstall');
  nx(copy, 'generate @arbitro/tools:app capoccione-app --domain capoccione --skipInstall');
  nx(copy, 'generate @arbitro/tools:app both-app --skipInstall');
  nx(copy, 'generate @arbitro/tools:library common --skipInstall');
  assert.throws(() => nx(copy, 'generate @arbitro/tools:library cli'), /choose another name/);
  // These two steps stand in for `npm install`, because the copy shares its installed packages.
  run(copy, 'npm', 'install', '--package-lock-only', '--ignore-scripts', '--offline');
  symlinkSync('../../libs/common', join(copy, 'node_modules/@arbitro/common'));

  nx(copy, 'sync:check');
  run(
    copy,
    'node_modules/.bin/prettier',
    '--check',
    'tsconfig.json',
    'apps/*-app/**',
    'libs/common',
  );
}

/** Both apps use the library. It also gets an entry point for Uno, which only the Uno app uses. */
function shareLibrary(copy: string): void {
  appendLine(
    copy,
    'libs/common/src/uno/index.ts',
    "export { RULE_NAMES } from '@arbitro/domain-uno';",
  );
  appendLine(copy, 'apps/uno-app/src/app.ts', "export { RULE_NAMES } from '@arbitro/common/uno';");
  for (const app of ['uno-app', 'capoccione-app'])
    appendLine(copy, `apps/${app}/src/app.ts`, "export { greet } from '@arbitro/common';");
  nx(copy, 'sync');
}

function checkCache(copy: string): void {
  function assertRunAgain(changedFile: string, expected: string[]): void {
    appendLine(copy, changedFile, 'export const added = 1;');
    assert.deepEqual(runAndListCacheMisses(copy, RUN_TEAM_TASKS), expected.sort(), changedFile);
  }
  assertRunAgain('libs/domain-capoccione/src/index.ts', [
    'domain-capoccione:compile',
    'adapters:compile',
    ...tasksOf('capoccione-app'),
  ]);
  assertRunAgain('libs/domain-uno/src/index.ts', [
    'domain-uno:compile',
    'adapters:compile',
    ...tasksOf('common'),
    ...tasksOf('uno-app'),
  ]);
  assertRunAgain('libs/common/src/index.ts', [
    'common:lint',
    ...tasksOf('common'),
    ...tasksOf('uno-app'),
    ...tasksOf('capoccione-app'),
  ]);
  assertRunAgain('libs/common/src/greet.spec.ts', ['common:lint', 'common:test']);
}

function checkAffected(copy: string): void {
  const isAffectedByUno = (task: string): boolean =>
    listAffectedTasks(copy, 'test', 'libs/domain-uno/src/index.ts').includes(task);
  assert(!isAffectedByUno('capoccione-app:test'));
  // Once the app imports an entry point that serves both games, it depends on both domains.
  appendLine(copy, 'apps/capoccione-app/src/app.ts', "import '@arbitro/adapters/inversify';");
  assert(isAffectedByUno('capoccione-app:test'));
}

function checkFakeOfWrongShape(copy: string): void {
  const fake = 'createContainer().rebind(Ports.OutputSink).toConstantValue({ print: () => {} });';
  appendLine(copy, 'apps/uno-app/src/app.spec.ts', fake);
  assert.throws(() => nx(copy, 'typecheck-tests uno-app'), /'print' does not exist in type/);
}

function checkBoundaries(copy: string): void {
  const file = 'libs/domain-capoccione/src/misuse.ts';
  appendLine(copy, file, "export { greet } from '@arbitro/common';");
  assert.throws(() => nx(copy, 'lint domain-capoccione'), /tagged with "type:domain"/);
  rmSync(join(copy, file));
}

/** Leaves a type error in one app, and another app's references out of date. */
function checkInstallIgnoresTeams(copy: string): void {
  appendLine(copy, 'apps/uno-app/src/app.ts', "export const count: number = 'one';");
  appendLine(copy, 'apps/both-app/src/app.ts', "export { greet } from '@arbitro/common';");
  run(copy, 'npm', 'run', 'prepare');
}

export function checkTeams(copy: string): void {
  generateProjects(copy);
  shareLibrary(copy);
  nx(copy, 'run-many -t lint build test typecheck-tests -p tag:owner:team');
  nx(copy, 'run tools:imports');
  assert.match(nx(copy, 'start both-app'), /Capoccione: .*\nUno: \w+ is to play/);
  reportPassed('generated apps and a shared library pass every check, and an app runs');
  checkCache(copy);
  reportPassed('a change in a domain or in the library runs exactly the expected tasks again');
  checkAffected(copy);
  reportPassed('nx affected leaves out an app on the other game, until it imports this one');
  checkFakeOfWrongShape(copy);
  reportPassed('typecheck-tests catches a fake of the wrong shape');
  checkBoundaries(copy);
  reportPassed('a domain may not import a shared library');
  checkInstallIgnoresTeams(copy);
  reportPassed("an error in a team's app does not fail the build that npm ci runs");
}
