// Installs the root package in each way that users may, and runs its three commands.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { startServer } from '../start-server.js';
import { findSecondNode } from './second-node.js';
import { createEmptyProject, pack, reportPassed, run } from './shell.js';

/** Without these flags, npm 12 refuses to install from git and does not build the SQLite driver. */
const NPM_12_FLAGS = ['--allow-git=root', '--allow-scripts=better-sqlite3'];

async function checkServer(binFolder: string, cwd: string): Promise<void> {
  const bin = join(binFolder, 'arbitro-server');
  const { url, stop } = await startServer(cwd, bin, '--database', 'games.sqlite');
  try {
    async function fetchText(path: string, method = 'GET'): Promise<string> {
      const response = await fetch(new URL(path, url), { method });
      assert(response.ok, `${path} answered ${response.status}`);
      return response.text();
    }
    const [, script] = /<script [^>]*src="(.*?)"/.exec(await fetchText('/')) ?? [];
    assert(script, 'the page has no script');
    assert.match(await fetchText(script), /Capoccione/);
    assert.match(await fetchText('/docs/static/swagger-ui.css'), /swagger/);
    const { id } = JSON.parse(await fetchText('/v1/capoccione/games', 'POST')) as { id: string };
    assert.match(await fetchText(`/v1/capoccione/games/${id}/hint`), /"possible":1024/);
  } finally {
    await stop();
  }
}

/** Runs the two game commands, with the given Node or else with the one on the PATH. */
function checkCommands(binFolder: string, cwd: string, node?: string): void {
  function output(name: string, ...args: string[]): string {
    const bin = join(binFolder, name);
    return node ? run(cwd, node, bin, ...args) : run(cwd, bin, ...args);
  }
  assert.match(output('uno', resolve('examples/friday.uno')), /# wrong card/);
  assert.match(output('capoccione', 'solve', '--secret', 'RVGGN'), /Bravone!/);
}

async function checkBins(binFolder: string, cwd: string): Promise<void> {
  checkCommands(binFolder, cwd);
  await checkServer(binFolder, cwd);
}

/** Tries four ways to install: from a tarball and from git, each both locally and globally. */
export async function checkInstalls(scratch: string): Promise<void> {
  const commit = run('.', 'git', 'rev-parse', 'HEAD').trim();
  const sources = {
    tarball: pack('.', scratch),
    git: `git+${pathToFileURL(resolve('.'))}#${commit}`,
  };
  for (const [name, source] of Object.entries(sources)) {
    const project = createEmptyProject(join(scratch, `${name}-local`));
    writeFileSync(join(project, '.npmrc'), 'allow-git=root\n');
    // allowScripts is in package.json. From .npmrc it would also reach the inner npm that prepares a
    // git dependency, and that npm refuses it.
    writeFileSync(
      join(project, 'package.json'),
      JSON.stringify({ private: true, allowScripts: { 'better-sqlite3': true } }),
    );
    run(project, 'npm', 'install', source);
    await checkBins(join(project, 'node_modules/.bin'), project);
    reportPassed(`the bins run after a local install from ${name}`);

    const prefix = createEmptyProject(join(scratch, `${name}-global`));
    run(scratch, 'npm', 'install', '--global', '--prefix', prefix, ...NPM_12_FLAGS, source);
    await checkBins(join(prefix, 'bin'), prefix);
    reportPassed(`the bins run after a global install from ${name}`);
  }

  const node = findSecondNode(scratch);
  if (!node)
    return console.warn('SKIPPED: a second Node 20. Set SECOND_NODE, or install micromamba.');
  checkCommands(join(scratch, 'tarball-global/bin'), scratch, node);
  reportPassed(`the packed commands run on Node ${run(scratch, node, '--version').trim()}`);
}
