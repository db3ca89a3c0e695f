import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { cli } from '../../test/harness.js';

const bin = (name) =>
  `${process.execPath} ${fileURLToPath(new URL(`../../../../dist/cli/${name}.cjs`, import.meta.url))}`;

const home = mkdtempSync(join(tmpdir(), 'arbitro-'));
afterAll(() => rmSync(home, { recursive: true }));

function createSubmission(name, script) {
  mkdirSync(join(home, name));
  if (script) writeFileSync(join(home, name, 'run'), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  return join(home, name);
}

const printsEscapes = createSubmission(
  'a;=1+1,<&>',
  String.raw`printf '\033[2J\302\233</failure>]]>\n'`,
);
const allFolders = [
  printsEscapes,
  createSubmission('hangs', 'sleep 600'),
  createSubmission('empty'),
].join(' ');
const gradeAll = (format) =>
  cli(
    `capoccione grade --seed 1 --games 1 --timeout 1 --format ${format} --in ${allFolders} -- ./run`,
  );

it.each([
  `uno grade --strict --games 2 -- ${bin('uno')}`,
  `capoccione grade --strict --games 2 -- ${bin('capoccione')} --mode`,
])(
  'our own command passes (case %#)',
  async (line) => {
    expect(await cli(line)).toEqual({
      status: 0,
      stdout: expect.stringMatching(/^Mark 100\/100[^]*\n(\d+)\/\1 cases pass. .* --seed \d+\n$/),
      stderr: '',
    });
  },
  180_000,
);

it('shows the smallest failing input, and saves it beside its expected output', async () => {
  const files = {};
  const { status, stdout } = await cli(
    'uno grade --stdin --seed 1 --games 0 --save failed -- cat',
    { files },
  );
  expect(status).toBe(1);
  expect(stdout).toContain(
    '    7 red\n  Line 5 of the output\n    expected  "# Alice to play"\n    got       the end of the output\n',
  );
  const [log, transcript] = Object.keys(files);
  expect([log, files[transcript]]).toEqual([
    expect.stringMatching(/^failed\/start-\w+\.uno$/),
    `${files[log]}# Alice to play\n`,
  ]);
});

it('grades the rest of a class, whatever one program does', async () => {
  const { status, stdout } = await gradeAll('json');
  const { seed, programs } = JSON.parse(stdout);
  expect([status, seed, programs.map(({ gaveUp }) => gaveUp?.kind)]).toEqual([
    1,
    1,
    [undefined, 'time-out', 'cannot-start'],
  ]);
  expect(programs[0].topics[0]).toMatchObject({
    name: 'marks',
    counted: true,
    passed: 0,
    example: { line: 1, expected: 'OK' },
  });
});

it.each([
  ['text', String.raw`"\u001b[2J\u009b</failure>]]>"`],
  ['json', String.raw`"\u001b[2J\u009b</failure>]]>"`],
  ['junit', '&lt;/failure&gt;]]&gt;'],
  ['gradescope', String.raw`\\u001b[2J\\u009b</failure>]]>`],
  ['csv', `a;'=1+1,<&>",0,`],
])("keeps a program's output and folder as text in %s", async (format, part) => {
  const { stdout } = await cli(
    `capoccione grade --up-to 2 --games 0 --format ${format} --in ${printsEscapes} -- ./run`,
  );
  expect(stdout).toContain(part);
  expect(stdout).not.toMatch(/[^\P{Cc}\r\n]/u);
});

it('starts no cell with a formula, not even the +2', async () => {
  const { stdout } = await cli('uno grade --games 0 --format csv --in =nowhere -- true');
  expect(stdout).toMatch(/,'\+2 \(of 6\),.*\r\n'=nowhere,0,/);
});

it('says so when nothing can be run', async () => {
  expect(await cli('uno grade -- no-such-program')).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(/^uno: nothing could be run: no-such-program: no such file.*\n$/),
  });
});

describe('uno check --transcripts', () => {
  const START = '2 players\nAda\nBen\n7 red\n';
  const CUT = `${START}# Ada to play\n`;
  const WHOLE = `${CUT}draw Ada\n# Ada 8 cards left\n# Ben to play\n`;

  it.each([
    ['a.out', { 'a.out': WHOLE, 'a.uno': `${START}DRAW ada` }, 0, /^1 log: 1 clean/],
    ['a.out', { 'a.out': CUT }, 0, 'only the # lines could be checked'],
    [
      'a.out',
      { 'a.out': CUT, 'a.uno': `${START}draw Ada` },
      1,
      `a.out:5: wrong transcript: found the end of the file, expected the log's "draw Ada"`,
    ],
    [
      'a.out',
      { 'a.out': WHOLE, 'a.uno': `${START}5 blue Ada\ndraw Ada` },
      1,
      `a.out:6: wrong transcript: found "draw Ada", expected the log's "5 blue Ada"`,
    ],
    ['a.out', { 'a.out': WHOLE, 'a.uno': START }, 1, 'expected the end, as in the log'],
    ['a.out', { 'a.out': CUT, 'a.uno': `${START}5 rde Ada` }, 2, 'a.uno:5: unreadable'],
    [
      '--logs set a.out',
      { 'a.out': CUT, 'a.uno': START, 'set/a.uno': `${START}draw Ada` },
      1,
      'a.out:5',
    ],
  ])(
    'compares a transcript with its log, if there is one (case %#)',
    async (args, files, status, words) => {
      expect(await cli(`uno check --transcripts ${args}`, { files })).toMatchObject({
        status,
        stdout:
          typeof words === 'string' ? expect.stringContaining(words) : expect.stringMatching(words),
      });
    },
  );
});
