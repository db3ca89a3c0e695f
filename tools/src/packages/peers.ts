// The optional peers: any version installs, the ends of each supported range work, and older ones are refused.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchPostgres } from '../postgres.js';
import { newProject, run } from './shell.js';

const MEMORY = `import '@arbitro/adapters/memory'`;
const INVERSIFY = `import '@arbitro/adapters/inversify'`;
const sql = (location: string): string => `
  import { openSqlGameStore } from '@arbitro/adapters/sql';
  const store = await openSqlGameStore(${JSON.stringify(location)});
  const game = { id: crypto.randomUUID(), mode: 'partita', secret: 'RVGGN', hints: true, surrendered: false, bets: [] };
  console.log(await store.save(game, 0), await store.save(game, 1), await store.save(game, 1));
  await store.close();`;

/** The example under the manual's Inversify heading, and what the manual says that it prints. */
function inversifyExample(): { code: string; output: string } {
  const section = readFileSync('docs/libraries.md', 'utf8')
    .split(/^## /m)
    .find((text) => text.startsWith('Inversify\n'));
  const [, code, output] = /^```js\n([^]*?)^```\n\n```text\n([^]*?)^```/m.exec(section ?? '') ?? [];
  assert(code && output, 'docs/libraries.md has no example with its output under "Inversify"');
  return { code, output };
}

export async function checkPeers(
  scratch: string,
  tarballs: readonly string[],
  passed: (check: string) => void,
): Promise<void> {
  function appWith(...peers: string[]): (code: string) => string {
    const project = newProject(join(scratch, peers.join('+')));
    run(project, 'npm', 'install', '--ignore-scripts', ...tarballs, ...peers);
    return (code) => run(project, 'node', '--input-type=module', '-e', code);
  }
  const SAVED = 'true true false\n';

  const tooOld = appWith('kysely@0.26.3', 'inversify@6.0.2');
  tooOld(MEMORY);
  assert.throws(() => tooOld(INVERSIFY), /needs inversify 7/);
  assert.throws(() => tooOld(sql('games.sqlite')), /needs kysely 0.27/);
  const oldPg = appWith('kysely@0.27.0', 'pg@8.10.0');
  assert.throws(() => oldPg(sql('postgres://127.0.0.1/games')), /needs pg 8.11/);
  passed('peers that are too old install, and are refused where they are needed');

  const oldest = appWith('kysely@0.27.0', 'inversify@7.0.0', 'pg@8.11.0');
  const newest = appWith('kysely@0.29', 'inversify@8', 'pg@8', 'better-sqlite3@13');
  const { code, output } = inversifyExample();
  for (const app of [oldest, appWith('inversify@7'), newest]) assert.equal(app(code), output);
  passed("the manual's example runs on Inversify 7.0.0, the latest 7 and the latest 8");
  if (parseInt(process.versions.node) >= 22) assert.equal(newest(sql('games.sqlite')), SAVED);
  else assert.throws(() => newest(sql('games.sqlite')), /needs Node 22/);
  const postgres = await scratchPostgres();
  try {
    if (postgres) for (const app of [oldest, newest]) assert.equal(app(sql(postgres.url)), SAVED);
  } finally {
    await postgres?.remove();
  }
  passed(`the oldest and the newest peers work${postgres ? '' : ' (PostgreSQL was not tried)'}`);
}
