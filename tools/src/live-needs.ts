// An Nx input of the live tests: what this machine has of all that they need. A run that skipped
// some of them is then cached only for a machine that would skip the same.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { findBinaries } from './postgres.js';

const { env } = process;
const binaries = findBinaries();
const BROWSERS = ['chromium', 'chromium-browser', 'google-chrome'];

for (const program of [
  binaries ? join(binaries, 'postgres') : 'postgres',
  ...['psql', 'pgbouncer', 'openssl'],
  ...(env['CHROMIUM'] ? [env['CHROMIUM']] : BROWSERS),
]) {
  const { error, stdout } = spawnSync(program, [program === 'openssl' ? 'version' : '--version'], {
    // Debian keeps pgbouncer off a user's PATH.
    env: { PATH: `${env['PATH']}:/usr/sbin` },
    encoding: 'utf8',
  });
  console.log(program, error ? 'is missing' : stdout);
}
console.log(env['REQUIRE_LIVE_TESTS'] ? 'required' : 'optional');
// Nothing here can tell the state of somebody's own server, so such a run is never reused.
if (env['TEST_DATABASE_URL']) console.log(crypto.randomUUID());
