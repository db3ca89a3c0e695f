// Runs a command with TEST_DATABASE_URL set to a temporary PostgreSQL database, if one is available.
import { spawnSync } from 'node:child_process';
import { scratchPostgres } from './postgres.js';

const postgres = await scratchPostgres();
if (!postgres) {
  console.warn('SKIPPED: the PostgreSQL tests. Install PostgreSQL, or set TEST_DATABASE_URL.');
  if (process.env['REQUIRE_LIVE_TESTS']) process.exit(1);
} else if (!postgres.control) {
  console.warn('SKIPPED: the tests that restart or change PostgreSQL, in a cluster of their own.');
}

// Ctrl-C stops the command. This process ignores it, so that it can still remove the database.
process.on('SIGINT', () => {});
const [program, ...args] = process.argv.slice(2);
const env = {
  ...process.env,
  TEST_DATABASE_URL: postgres?.url,
  TEST_DATABASE_CONTROL: JSON.stringify(postgres?.control),
};
const { status } = spawnSync(program!, args, {
  env,
  stdio: 'inherit',
  shell: process.platform === 'win32',
});
await postgres?.remove();
process.exit(status ?? 1);
