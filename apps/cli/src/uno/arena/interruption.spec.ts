// These tests run the built command, because only a real process can receive a signal.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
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

describe("Ctrl-C with a team's rule", () => {
  /** Signals the whole process group, as a terminal does, once the rule has been asked. */
  async function pressCtrlC(name, lastStatement) {
    const rule = `import { writeFileSync } from 'node:fs';
      const forbids = () => { writeFileSync('${name}.asked', ''); ${lastStatement} };
      export default [{ name: '${name}', summary: 'A test.', forbids }];`;
    writeFileSync(join(cwd, `${name}.mjs`), rule);
    const args = ['--rounds', '1000000', '--rules-from', `${name}.mjs`, '--rule', name];
    const uno = spawn(process.execPath, [...ARENA, 'house', 'house', ...args], {
      cwd,
      detached: true,
    });
    const result = Promise.all([text(uno.stdout), text(uno.stderr), once(uno, 'close')]);
    while (!existsSync(join(cwd, `${name}.asked`)) && uno.exitCode === null) await setTimeout(10);
    // The arena's shell may not have set its trap yet, and nothing shows when it has.
    await setTimeout(1000);
    process.kill(-uno.pid, 'SIGINT');
    const [stdout, stderr, [, signal]] = await result;
    return { stdout, stderr, signal };
  }

  it(
    'stops the arena although the rule never returns',
    async () => {
      expect(await pressCtrlC('endless', 'for (;;);')).toEqual({
        stdout: '',
        stderr: expect.stringContaining('A rule may be in an endless loop.'),
        signal: 'SIGKILL',
      });
    },
    TEST_TIMEOUT_MS,
  );

  it(
    'gives the report if the rule returns',
    async () => {
      expect(await pressCtrlC('harmless', 'return false;')).toEqual({
        stdout: expect.stringContaining('The run was interrupted'),
        stderr: '',
        signal: 'SIGINT',
      });
    },
    TEST_TIMEOUT_MS,
  );
});
