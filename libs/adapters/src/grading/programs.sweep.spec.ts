import { spawn, spawnSync } from 'node:child_process';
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
])('reports a %s: %s', async (kind, words, program) => {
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

  it.each([
    ['cat /dev/stdin', '7 red\n'],
    ['sleep 0.1; cat /dev/stdin; cat < /dev/stdin', '7 red\n7 red\n'],
    ['cat <> /dev/stdin', '7 red\n'],
    [
      'echo a; echo b > /dev/stdout; echo c >> /dev/stdout; echo d 1<> /dev/stdout; echo e > /dev/stdout; echo f',
      'a\nb\nc\nd\ne\nf\n',
    ],
    ['echo a > /dev/stderr; echo b >> /dev/stderr; echo c 1<> /dev/stderr; echo d', 'd\n'],
  ])('opens the standard streams by name: %s', async (script, output) => {
    expect(await shell(`set -e; ${script}`).run('7 red\n', [])).toEqual({ output });
  });

  it('lets other users read the log and use the streams, but change no file', async () => {
    const script = 'stat -L -c %a "${1%/*}" "$1" /dev/stdin /dev/stdout /dev/stderr; ls "${1%/*}"';
    const { output } = await shell(script, { input: 'file' }).run('7 red', []);
    expect(output).toBe('711\n644\n644\n666\n666\ngame.uno\nstdin\n');
  });

  // Only root can start a program as another user.
  (process.getuid() === 0 ? it : it.skip)('runs a program as the user nobody', async () => {
    const script = `cat "$1" /dev/stdin > /dev/stdout; echo > /dev/stderr
      if echo x >> "$1" || rm -f "$1"; then echo changed; fi`;
    const user = ['setpriv', '--reuid=65534', '--regid=65534', '--clear-groups'];
    const options = { input: 'file', folder: '/' };
    const program = new ProcessProgram([...user, 'sh', '-ec', script, 'sh'], options);
    expect(await program.run('7 red\n', [])).toEqual({ output: '7 red\n' });
  });

  it('keeps what went to /dev/stderr before it was opened again', async () => {
    const program = shell('echo "Error: why" > /dev/stderr; echo bye > /dev/stderr; exit 1');
    expect((await program.run('', [])).failure.message).toBe('it ended with status 1: Error: why');
  });

  it('keeps no descriptor open, whether a program starts or not', async () => {
    const programs = [shell('true'), shell('yes'), new ProcessProgram(['no-such-program'])];
    const open = () => readdirSync('/proc/self/fd').length;
    const before = open();
    for (const program of programs) await program.run('', []);
    await until(() => open() <= before);
  });

  it.each(['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT', 'SIGUSR2', 'SIGALRM', 'SIGKILL'])(
    'leaves no process or file at %s',
    async (signal) => {
      const [temporary, pidFile] = [newPath(), newPath()];
      mkdirSync(temporary);
      // One child can be found only by its process group, and the other only by its environment.
      const program = 'env -i sleep 600 & a=$!; setsid sleep 600 & sleep 0.1; echo $$ $a $!';
      const script = `import { ProcessProgram } from '@arbitro/adapters/grading';
        await new ProcessProgram(['sh', '-c', '${program} > ${pidFile}; wait'], { input: 'file', timeoutMs: 6e5 }).run('', []);`;
      const noCore = ['-c', 'ulimit -c 0; exec "$@"', 'sh'];
      const grader = spawn(
        'sh',
        [...noCore, process.execPath, '--input-type=module', '-e', script],
        {
          env: { ...process.env, TMPDIR: temporary },
        },
      );
      await until(() => existsSync(pidFile) && readFileSync(pidFile).length > 0);
      const pids = readFileSync(pidFile, 'utf8').trim().split(' ');
      expect([pids.map(isRunning), readdirSync(temporary).length]).toEqual([[true, true, true], 1]);
      grader.kill(signal);
      expect(await once(grader, 'exit')).toEqual([null, signal]);
      await until(() => !pids.some(isRunning) && readdirSync(temporary).length === 0);
    },
  );
});

it('finds the cause of a crash between much logging and a long stack', async () => {
  const script = `exec >&2; yes log | head -n 300000
    echo 'Exception in thread "main" java.lang.StackOverflowError'
    yes '	at kata.uno.Referee.nextPlayer(Referee.java:120)' | head -n 1024; exit 1`;
  expect((await shell(script).run('', [])).failure.message).toMatch(/StackOverflowError$/);
});

// Each run makes a megabyte of text, so the heap stays within its limit only if no run's text is kept.
it.each([
  ['an output', '{ output: long() }'],
  ['an error', "{ output: '', failure: { kind: 'crash', message: long().slice(0, 200) } }"],
])('keeps no more of %s than it shows', (_, run) => {
  const script = `import { gradeProgram } from '@arbitro/adapters/grading';
    import { seededRandom } from '@arbitro/adapters/random';
    import { unoExam } from '@arbitro/domain-uno/grading';
    const long = () => 'Enter the next move\\n'.repeat(50000);
    const exam = unoExam({ random: seededRandom(1), games: 0 });
    console.log(String((await gradeProgram(exam, { run: async () => (${run}) })).passed));`;
  const options = ['--max-old-space-size=48', '--input-type=module', '-e', script];
  expect(spawnSync(process.execPath, options, { encoding: 'utf8' }).stdout).toBe('0\n');
});
