// These tests run the built command, because only a real process can receive a signal.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';

const fromRoot = (path) => fileURLToPath(new URL(`../../../../../${path}`, import.meta.url));
const ARENA = [fromRoot('dist/cli/uno.cjs'), 'arena', '--seed', '1'];
const TEST_TIMEOUT_MS = 60_000;
const cwd = mkdtempSync(join(tmpdir(), 'arbitro-'));
afterAll(() => rmSync(cwd, { recursive: true }));

/** Starts a very long run, and sends it a signal when `file` appears. Returns what it printed. */
async function interrupt(signal, file, args) {
  const longRun = ['--rounds', '1000000', '--timeout', '600'];
  const uno = spawn(process.execPath, [...ARENA, ...longRun, ...args], { cwd });
  // The bots share standard error, so the 'close' event comes only after they have ended too.
  const result = Promise.all([text(uno.stdout), text(uno.stderr), once(uno, 'close')]);
  while (!existsSync(join(cwd, file)) && uno.exitCode === null) await setTimeout(10);
  uno.kill(signal);
  const [stdout, stderr, ending] = await result;
  expect([stderr, ending]).toEqual(['', [null, signal]]);
  return stdout;
}

it.each([
  ['SIGINT', 'a built-in bot', 'house'],
  ['SIGTERM', 'a module', fromRoot('examples/bot.mjs')],
])(
  '%s keeps the logs and the report of the rounds that %s has finished',
  async (signal, _, bot) => {
    const args = [bot, 'random', '--format', 'json'];
    const third = `${signal}/round-0000003.uno`;
    const report = JSON.parse(await interrupt(signal, third, [...args, '--save', signal]));
    expect(readdirSync(join(cwd, signal))).toHaveLength(report.rounds);

    const shortRun = ['--rounds', `${report.rounds}`, '--timeout', '600'];
    const whole = spawnSync(process.execPath, [...ARENA, ...args, ...shortRun]);
    expect(report).toEqual({ ...JSON.parse(whole.stdout), interrupted: true });
  },
  TEST_TIMEOUT_MS,
);

it(
  'Ctrl-C does not wait for a silent bot, and does not blame it',
  async () => {
    const stdout = await interrupt('SIGINT', 'started', ['touch started; sleep 600', 'house']);
    expect(stdout).toMatch(/^0 rounds\./);
    expect(stdout).toContain('The run was interrupted before it had played 1,000,000 rounds.');
    expect(stdout).not.toMatch(/forfeit|NaN/);
  },
  TEST_TIMEOUT_MS,
);
