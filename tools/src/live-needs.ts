// An Nx input of the live tests. It prints the version of each program that they need, or that the
// program is missing. A cached run that skipped tests is then reused only where the same are skipped.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { findPostgresBinFolder } from './postgres.js';

const { env } = process;

function printVersion(program: string, flag = '--version'): void {
  // Debian installs pgbouncer in /usr/sbin, which is not on a user's PATH.
  const options = { env: { PATH: `${env['PATH']}:/usr/sbin` }, encoding: 'utf8' } as const;
  const { error, stdout } = spawnSync(program, [flag], options);
  console.log(program, error ? 'is missing' : stdout);
}

const binFolder = findPostgresBinFolder();
const browsers = env['CHROMIUM']
  ? [env['CHROMIUM']]
  : ['chromium', 'chromium-browser', 'google-chrome'];

printVersion(binFolder ? join(binFolder, 'postgres') : 'postgres');
printVersion('psql');
printVersion('pgbouncer');
printVersion('openssl', 'version');
for (const browser of browsers) printVersion(browser);

console.log(env['REQUIRE_LIVE_TESTS'] ? 'required' : 'optional');
// The state of someone's own database server is unknown, so a random line prevents any reuse.
if (env['TEST_DATABASE_URL']) console.log(crypto.randomUUID());
