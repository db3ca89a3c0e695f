import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { fileWith, newPath } from '../../test/scratch.js';
import { describeProgramUnderTest } from '../testing/index.js';
import { MemoryProgram, ProcessProgram } from './index.js';

const shell = (script, options) => new ProcessProgram(['sh', '-c', script, 'sh'], options);

async function until(isTrue) {
  for (let tries = 0; tries < 500 && !isTrue(); tries++) await setTimeout(20);
  expect(isTrue()).toBe(true);
}
const isRunning = (pid) =>
  existsSync(`/proc/${pid}/stat`) && !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));

describeProgramUnderTest(
  'MemoryProgram',
  (behaviour) =>
    new MemoryProgram((input, ...args) => (behaviour === 'echo' ? args + input : input.no.such)),
);
describeProgramUnderTest('ProcessProgram', (behaviour) =>
  shell(behaviour === 'echo' ? 'printf %s "$1"; cat' : 'exit 1'),
);

it('hands the input over as a file, and then removes it', async () => {
  const { output } = await shell('echo "$1"; cat "$1"; cat', { input: 'file' }).run('7 red', []);
  const [path, ...rest] = output.split('\n');
  expect([existsSync(path), rest]).toEqual([false, ['7 red']]);
});

it.each([
  [
    'crash',
    'status 3: ValueError: bad card',
    shell('echo "ValueError: bad card\n  in main" >&2; exit 3'),
  ],
  ['crash', 'SIGSEGV', shell('kill -SEGV $$')],
  ['time-out', 'within 0.2 s', shell('trap "" TERM; sleep 600', { timeoutMs: 200 })],
  ['flood', '1 MB', shell('yes')],
  ['cannot-start', 'no-such-program: no such file', new ProcessProgram(['no-such-program'])],
  ['cannot-start', 'permission denied', new ProcessProgram([fileWith('print(1)')])],
  ['cannot-start', 'is not a folder', shell('true', { folder: fileWith('') })],
])('names a %s: %s', async (kind, words, program) => {
  expect((await program.run('', [])).failure).toEqual({
    kind,
    message: expect.stringContaining(words),
  });
});

(process.platform === 'linux' ? describe : describe.skip)('on Linux', () => {
  it('ends the children that a program leaves, also in another session', async () => {
    const run = await shell('sleep 600 & echo $!; setsid sleep 600 & echo $!; sleep 0.2').run(
      '',
      [],
    );
    expect(run).toEqual({ output: expect.stringMatching(/^\d+\n\d+\n$/) });
    await until(() => !run.output.trim().split('\n').some(isRunning));
  });

  it('leaves no process or file at Ctrl-C', async () => {
    const [temporary, pidFile] = [newPath(), newPath()];
    mkdirSync(temporary);
    const script = `import { ProcessProgram } from '@arbitro/adapters/grading';
      await new ProcessProgram(['sh', '-c', 'sleep 600 & echo $! > ${pidFile}; wait'], { input: 'file', timeoutMs: 6e5 }).run('', []);`;
    const grader = spawn(process.execPath, ['--input-type=module', '-e', script], {
      env: { ...process.env, TMPDIR: temporary },
    });
    await until(() => existsSync(pidFile) && readFileSync(pidFile).length > 0);
    expect(readdirSync(temporary)).toHaveLength(1);
    grader.kill('SIGINT');
    expect([await once(grader, 'exit'), readdirSync(temporary)]).toEqual([[null, 'SIGINT'], []]);
    await until(() => !isRunning(parseInt(readFileSync(pidFile))));
  });
});
