import { MemoryProgram, ProcessProgram } from '@arbitro/adapters/grading';
import { seededRandom } from '@arbitro/adapters/random';
import { newStepGame, playLine } from '@arbitro/domain-capoccione';
import { unoExam } from '@arbitro/domain-uno/grading';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { cli } from '../../test/harness.js';
import { Host } from '../host/identifiers.js';
import { feedbackNames } from './feedback.js';
import { runBuild } from './run-build.js';

const solutionUpTo = (upTo) => (input, mode) => {
  let game = newStepGame(upTo, { mode: upTo < 13 ? 'partita' : mode }).value;
  const replies = input
    .trim()
    .split('\n')
    .flatMap((line) => {
      const answer = playLine(game, line).value;
      game = answer?.game ?? game;
      return answer?.reply ?? [];
    });
  return replies.map((reply) => `${reply}\n`).join('');
};
const addPrompts = (text) => text.replace(/^/gm, 'Tentativo? ');
const CLASS = {
  'class/ada': solutionUpTo(13),
  'class/ben': solutionUpTo(6),
  'class/cleo': (...args) => addPrompts(solutionUpTo(13)(...args).replace('Bravone', 'Bravo')),
};
const swaps = [[Host.ProgramFactory, async (_, { folder }) => new MemoryProgram(CLASS[folder])]];
const grade = (options, files) =>
  cli(`capoccione grade --seed 1 --games 2 ${options} -- ./run`, { swaps, files });
const ALL = `--in ${Object.keys(CLASS).join(' ')}`;

it("shows what was earned in the class's table, and in the CSV for a mark book", async () => {
  expect((await grade(ALL)).stdout).toContain(`
           mark   1  2  3  4  5  6
class/ada   100   +  +  +  +  +  +
class/ben    33   -  -  +  -  +  -  reached 6
class/cleo   78   +  +  -  +  +  +  slips
`);
  expect((await grade(`${ALL} --format marks`)).stdout.split('\r\n')).toEqual([
    'folder,mark,marks,repeated colours,win,twelfth bet,surrender,allenamento',
    'class/ada,100,earned,earned,earned,earned,earned,earned',
    'class/ben,33,lost,lost,earned,lost,earned,lost',
    'class/cleo,78,earned,earned,lost,earned,earned,earned',
    '',
  ]);
});

it('ends each row of the CSV of cases with the mark and the requirement reached', async () => {
  const csv = (await grade(`${ALL} --format csv`)).stdout.split('\r\n');
  expect(csv[0]).toMatch(/^folder,passed,failed,marks .*,first failure,seed,mark,reached$/);
  expect(csv[2]).toMatch(/^class\/ben,.*,1,33,6$/);
});

it('reports the requirement reached only for a failing program, and not with --up-to', async () => {
  const programs = async (options) =>
    JSON.parse((await grade(`${ALL} --format json${options}`)).stdout).programs;
  expect((await programs('')).map(({ reached }) => reached)).toEqual([undefined, 6, 0]);
  const [, ben, cleo] = await programs(' --up-to 6');
  expect([ben.mark, cleo.reached]).toEqual([100, undefined]);
});

it.each(Array.from({ length: 13 }, (_, i) => i + 1))(
  '`capoccione --up-to %i` passes its own grading',
  async (upTo) => {
    const own = new MemoryProgram(async (stdin, mode) => {
      const [secret, ...moves] = stdin.trim().split('\n');
      return (await cli(`capoccione --up-to ${upTo} --mode ${mode}`, { stdin, secret, moves }))
        .stdout;
    });
    const { status, stdout } = await cli(
      `capoccione grade --up-to ${upTo} --seed 1 --games 5 -- own`,
      {
        swaps: [[Host.ProgramFactory, async () => own]],
      },
    );
    expect({ status, stdout }).toEqual({ status: 0, stdout: expect.stringMatching(/^Mark 100/) });
  },
);

it('writes each student a report of their own, and overwrites none', async () => {
  const files = {};
  expect((await grade(`${ALL} --feedback back`, files)).stderr).toBe('Wrote 3 reports in back\n');
  expect(files['back/ben.txt']).toContain('up to requirement 6 of 13');
  expect(files['back/cleo.txt']).toMatch(
    /^Mark 78\/100: 5 of 6 topics earned, less 5 for slips[^]*Slip: prompt[^]*standard error[^]*"Tentativo\? Bravo!"/,
  );
  expect(files['back/cleo.txt'].match(/Slip:|class\/(ada|ben)/g)).toEqual(['Slip:']);
  expect(await grade(`${ALL} --feedback back`, files)).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining('back/ada.txt is there already'),
  });
});

it.each([
  [['class/ada/'], ['ada.txt']],
  [
    ['a/ada/src', 'b/ada/src'],
    ['a-ada-src.txt', 'b-ada-src.txt'],
  ],
  [
    ['Ada', 'ada', 'ada-2', 'Ada'],
    ['Ada.txt', 'ada~2.txt', 'ada-2.txt', 'Ada~3.txt'],
  ],
  [
    ['a b', 'a_b', 'ada~2'],
    ['a_b~2.txt', 'a_b.txt', 'ada_2.txt'],
  ],
  [
    ['Zoë B', '-rf', '.x', 'a\n\x1b*?'],
    ['Zoë_B.txt', '_rf.txt', '_x.txt', 'a_.txt'],
  ],
  [
    ['é'.repeat(120), 'a'],
    [`${'é'.repeat(60)}.txt`, 'a.txt'],
  ],
])('names the reports of %j', (folders, names) => {
  expect(feedbackNames(folders)).toEqual(names);
});

it("writes Gradescope's results.json, as plain text and for one program", async () => {
  const results = JSON.parse((await grade('--in class/cleo --format gradescope')).stdout);
  expect(results).toMatchObject({ score: 78, output_format: 'text', test_output_format: 'text' });
  expect(results.tests.find(({ name }) => name.startsWith('win'))).toMatchObject({
    status: 'failed',
    output: expect.stringContaining('Bravo!'),
  });
  expect(await grade(`${ALL} --format gradescope`)).toMatchObject({ status: 2, stdout: '' });
});

it('reports no failure to Gradescope if only an open topic differs', async () => {
  const exam = unoExam({ random: seededRandom(1), games: 0 });
  const settled = exam.flatMap(({ isSettled, cases }) => (isSettled ? cases : []));
  const program = new MemoryProgram((log) => settled.find(({ input }) => input === log).expected);
  const { stdout } = await cli('uno grade --seed 1 --games 0 --format gradescope -- ./run', {
    swaps: [[Host.ProgramFactory, async () => program]],
  });
  const { score, tests } = JSON.parse(stdout);
  expect([score, tests.filter(({ status }) => status !== 'passed')]).toEqual([100, []]);
  expect(tests.at(-1).name).toBe('wrong player and card · not part of the mark');
});

describe('--build', () => {
  const home = mkdtempSync(join(tmpdir(), 'arbitro-'));
  afterAll(() => rmSync(home, { recursive: true }));
  function createSubmission(name, script) {
    mkdirSync(join(home, name));
    writeFileSync(join(home, name, 'make'), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
    return join(home, name);
  }
  const commandLine = (folders) =>
    `capoccione grade --up-to 1 --format json --build ./make --in ${folders.join(' ')} -- sh run`;

  it('runs once in each folder, and a failed build fails only that program', async () => {
    const good = createSubmission('good', `echo built >> log; echo "echo 'Game over!'" > run`);
    const bad = createSubmission(
      'bad',
      String.raw`seq 50; printf 'a.c:3: \033[1merror:\033[0m no ;\n' >&2; seq 99; exit 1`,
    );
    const { status, stdout } = await cli(commandLine([good, bad, `${good}/`]));
    const [first, second] = JSON.parse(stdout).programs;
    expect([status, first.mark, second.mark]).toEqual([1, 100, 0]);
    expect(second.failedBuild.errors).toHaveLength(20);
    expect(second.failedBuild.errors[0]).toBe('a.c:3: error: no ;');
    expect(readFileSync(join(good, 'log'), 'utf8')).toBe('built\n');
    expect(await cli(commandLine([bad]).replace('json', 'text'))).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(
        /^Mark 0\/100[^]*build failed.*\n {2}\$ .\/make\n {2}a.c:3: error/,
      ),
    });
    expect((await cli(commandLine([join(home, 'absent')]))).status).toBe(2);
  });

  it.each([
    ['sleep 600 & sleep 600', 300, 'did not end within'],
    ['yes', 60_000, 'more than 10 MB'],
  ])('stops "%s"', async (command, timeoutMs, words) => {
    const createProgram = async (argv, options) =>
      new ProcessProgram(argv, { ...options, timeoutMs });
    expect((await runBuild(command, home, createProgram)).message).toContain(words);
  });
});
