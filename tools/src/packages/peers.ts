// Checks the optional peer dependencies. Any version must install. The oldest and the newest
// supported versions must work, and an older one must be refused with a clear message.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchPostgres } from '../postgres.js';
import { createEmptyProject, reportPassed, run } from './shell.js';

const IMPORT_MEMORY = `import '@arbitro/adapters/memory'`;
const IMPORT_INVERSIFY = `import '@arbitro/adapters/inversify'`;
/** Returns a program that saves a game three times. The third save is based on an old version. */
const saveGameAt = (location: string): string => `
  import { openSqlGameStore } from '@arbitro/adapters/sql';
  const store = await openSqlGameStore(${JSON.stringify(location)});
  const game = { id: crypto.randomUUID(), mode: 'partita', secret: 'RVGGN', hints: true, surrendered: false, bets: [] };
  console.log(await store.save(game, 0), await store.save(game, 1), await store.save(game, 1));
  await store.close();`;
const EXPECTED_SAVES = 'true true false\n';

/** Reads the example under the manual's Inversify heading, and the output that the manual gives. */
function readInversifyExample(): { code: string; output: string } {
  const section = readFileSync('docs/reference/libraries.md', 'utf8')
    .split(/^## /m)
    .find((text) => text.startsWith('Inversify\n'));
  const [, code, output] = /^```js\n([^]*?)^```\n\n```text\n([^]*?)^```/m.exec(section ?? '') ?? [];
  assert(
    code && output,
    'docs/reference/libraries.md has no example with its output under "Inversify"',
  );
  return { code, output };
}

export async function checkPeers(scratch: string, tarballs: readonly string[]): Promise<void> {
  /** Installs a project with these peers, and returns a function that runs code in it. */
  function installWith(...peers: string[]): (code: string) => string {
    const project = createEmptyProject(join(scratch, peers.join('+')));
    run(project, 'npm', 'install', '--ignore-scripts', ...tarballs, ...peers);
    return (code) => run(project, 'node', '--input-type=module', '-e', code);
  }

  const runOnTooOld = installWith('kysely@0.26.3', 'inversify@6.0.2');
  runOnTooOld(IMPORT_MEMORY);
  assert.throws(() => runOnTooOld(IMPORT_INVERSIFY), /needs inversify 7/);
  assert.throws(() => runOnTooOld(saveGameAt('games.sqlite')), /needs kysely 0.27/);
  const runOnOldPg = installWith('kysely@0.27.0', 'pg@8.10.0');
  assert.throws(() => runOnOldPg(saveGameAt('postgres://127.0.0.1/games')), /needs pg 8.11/);
  reportPassed('peers that are too old install, and are refused where they are needed');

  const runOnOldest = installWith('kysely@0.27.0', 'inversify@7.0.0', 'pg@8.11.0');
  const runOnNewest = installWith('kysely@0.29', 'inversify@8', 'pg@8', 'better-sqlite3@13');
  const { code, output } = readInversifyExample();
  for (const runCode of [runOnOldest, installWith('inversify@7'), runOnNewest])
    assert.equal(runCode(code), output);
  reportPassed("the manual's example runs on Inversify 7.0.0, the latest 7 and the latest 8");

  // better-sqlite3 13 needs Node 22.
  if (parseInt(process.versions.node) >= 22)
    assert.equal(runOnNewest(saveGameAt('games.sqlite')), EXPECTED_SAVES);
  else assert.throws(() => runOnNewest(saveGameAt('games.sqlite')), /needs Node 22/);
  const postgres = await scratchPostgres();
  try {
    if (postgres)
      for (const runCode of [runOnOldest, runOnNewest])
        assert.equal(runCode(saveGameAt(postgres.url)), EXPECTED_SAVES);
  } finally {
    await postgres?.remove();
  }
  reportPassed(
    `the oldest and the newest peers work${postgres ? '' : ' (PostgreSQL was not tried)'}`,
  );
}
