import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { startServer } from '../start-server.js';
import { secondNode } from './second-node.js';
import { newProject, pack, run } from './shell.js';

/** Without them, npm 12 takes nothing from git and builds no driver. */
const NPM_12_FLAGS = ['--allow-git=root', '--allow-scripts=better-sqlite3'];

async function checkServer(bins: string, cwd: string): Promise<void> {
  const bin = join(bins, 'arbitro-server');
  const { url, stop } = await startServer(cwd, bin, '--database', 'games.sqlite');
  try {
    async function text(path: string, method = 'GET'): Promise<string> {
      const response = await fetch(new URL(path, url), { method });
      assert(response.ok, `${path} answered ${response.status}`);
      return response.text();
    }
    const [, script] =
      /<script [^>]*src="(.*?)"/.exec(await text('/')) ?? assert.fail('the page has no script');
    assert.match(await text(script!), /Capoccione/);
    assert.match(await text('/docs/static/swagger-ui.css'), /swagger/);
    const { id } = JSON.parse(await text('/v1/capoccione/games', 'POST')) as { id: string };
    assert.match(await text(`/v1/capoccione/games/${id}/hint`), /"possible":1024/);
  } finally {
    await stop();
  }
}

function checkCommands(bins: string, cwd: string, ...node: string[]): void {
  const output = (bin: string, ...args: string[]): string =>
    run(cwd, ...([...node, join(bins, bin), ...args] as [string, ...string[]]));
  assert.match(output('uno', resolve('examples/friday.uno')), /# wrong card/);
  assert.match(output('capoccione', 'solve', '--secret', 'RVGGN'), /Bravone!/);
}

async function checkBins(bins: string, cwd: string): Promise<void> {
  checkCommands(bins, cwd);
  await checkServer(bins, cwd);
}

/** Installs the root package in the four ways that users may, and runs its three bins each time. */
export async function checkInstalls(
  scratch: string,
  passed: (check: string) => void,
): Promise<void> {
  const commit = run('.', 'git', 'rev-parse', 'HEAD').trim();
  const sources = {
    tarball: pack('.', scratch),
    git: `git+${pathToFileURL(resolve('.'))}#${commit}`,
  };
  for (const [name, source] of Object.entries(sources)) {
    const project = newProject(join(scratch, `${name}-local`));
    writeFileSync(join(project, '.npmrc'), 'allow-git=root\n');
    // In .npmrc, this would reach the npm that prepares a git dependency, which refuses it.
    writeFileSync(
      join(project, 'package.json'),
      JSON.stringify({ private: true, allowScripts: { 'better-sqlite3': true } }),
    );
    run(project, 'npm', 'install', source);
    await checkBins(join(project, 'node_modules/.bin'), project);
    passed(`the bins run after a local install from ${name}`);

    const prefix = newProject(join(scratch, `${name}-global`));
    run(scratch, 'npm', 'install', '--global', '--prefix', prefix, ...NPM_12_FLAGS, source);
    await checkBins(join(prefix, 'bin'), prefix);
    passed(`the bins run after a global install from ${name}`);
  }

  const node = secondNode(scratch);
  if (!node)
    return console.warn('SKIPPED: a second Node 20. Set SECOND_NODE, or install micromamba.');
  checkCommands(join(scratch, 'tarball-global/bin'), scratch, node);
  passed(`the packed commands run on Node ${run(scratch, node, '--version').trim()}`);
}
