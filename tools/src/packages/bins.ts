import assert from 'node:assert/strict';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { startServer } from '../server.js';
import { newProject, pack, run } from './shell.js';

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

async function checkBins(bins: string, cwd: string): Promise<void> {
  assert.match(run(cwd, join(bins, 'uno'), resolve('examples/friday.uno')), /# wrong card/);
  assert.match(run(cwd, join(bins, 'capoccione'), 'solve', '--secret', 'RVGGN'), /Bravone!/);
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
    run(project, 'npm', 'install', source);
    await checkBins(join(project, 'node_modules/.bin'), project);
    passed(`the bins run after a local install from ${name}`);

    const prefix = newProject(join(scratch, `${name}-global`));
    run(scratch, 'npm', 'install', '--global', '--prefix', prefix, source);
    await checkBins(join(prefix, 'bin'), prefix);
    passed(`the bins run after a global install from ${name}`);
  }
}
