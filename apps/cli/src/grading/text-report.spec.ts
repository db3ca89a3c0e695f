import { MemoryProgram } from '@arbitro/adapters/grading';
import { cli } from '../../test/harness.js';
import { Host } from '../host/identifiers.js';
import { quoteLine } from './quote-line.js';

/** Grades our own command, after `spoil` has changed its output. */
async function reportOn(game, spoil) {
  const program = new MemoryProgram(async (stdin, mode) => {
    const [secret, ...moves] = stdin.trim().split('\n');
    const own =
      game === 'uno'
        ? await cli('uno game.uno', { files: { 'game.uno': stdin } })
        : await cli(`capoccione --mode ${mode}`, { stdin, secret, moves });
    return spoil(own.stdout, stdin);
  });
  const swaps = [[Host.ProgramFactory, async () => program]];
  return (await cli(`${game} grade --seed 1 --games 1 -- ./run`, { swaps })).stdout;
}
const headingsOf = (report) => report.match(/^\S.*/gm);
const widestLine = (report) => Math.max(...report.split('\n').map((line) => line.length));

describe('the report on an Uno solution with a slip and two bugs', () => {
  let report;
  beforeAll(async () => {
    report = await reportOn('uno', (transcript, log) => {
      const spoiled = transcript
        .replace('# wrong card', '# bad card')
        .replace(' wins', ' has won')
        .replace(/^(\w+ \w+ Nobody\n# wrong) player/m, '$1 name');
      return log.endsWith('\n') ? `${spoiled}\n# wrong player\n` : spoiled;
    });
  }, 60_000);

  it('names each mistake once with its cost, and the open points last', () => {
    expect(headingsOf(report).slice(0, 6)).toEqual([
      'Mark 72/100: 10 of 13 topics earned, less 5 for slips',
      'Slip: end of input (costs 5 points)',
      'Fault 1: wrong card (costs 1 topic, 7.7 points)',
      'Fault 2: win (costs 2 topics, 15.4 points)',
      'Topics',
      'Differences that cost nothing, because the statement leaves them open',
    ]);
    expect(report.match(/^ {2}Input$/gm)).toHaveLength(3);
    expect(report).toContain('stranger: Here, a name that is not at the table');
  });

  it('gives each topic one verdict, and points to the fault behind a lost one', () => {
    expect(report.match(/^ {2}earned {2}\S.*/gm)).toHaveLength(10);
    expect(report.replace(/ +/g, ' ').match(/^ lost .*/gm)).toEqual([
      ' lost wrong card see fault 1',
      ' lost win see fault 2',
      ' lost after the win cannot be checked until you fix fault 2',
    ]);
  });

  it('fits 80 columns', () => {
    expect(widestLine(report)).toBeLessThanOrEqual(80);
  });
});

it('shows two bugs in one topic, charges for it once, and does not mention --up-to', async () => {
  const report = await reportOn('capoccione', (replies, input) => {
    if (input === 'RRNNV\nRRNNV\n') return 'Bravone\n';
    return input === 'RRRRN\nRRRRN\nRRRRV\n' ? `${replies}OK\n` : replies;
  });
  expect(headingsOf(report).slice(0, 4)).toEqual([
    'Mark 83/100: 5 of 6 topics earned',
    'Fault 1: win (costs 1 topic, 16.7 points)',
    'Fault 2: win (this topic is lost already)',
    'Topics',
  ]);
});

it('shows invisible characters, and fits a long line in 80 columns', async () => {
  const tail = '\u200b'.repeat(40);
  const report = await reportOn('capoccione', (replies) => replies.replace('one!', `one!${tail}`));
  expect(report).toContain(String.raw`got       "Bravone!\u200b\u200b`);
  expect(widestLine(report)).toBeLessThanOrEqual(80);
});

it.each([
  ['OK\u200b', String.raw`"OK\u200b"`],
  ['OK\u00a0\u2003\t\0', String.raw`"OK\u00a0\u2003\u0009\u0000"`],
  ['OK \ufeff\u00ad\ufe0f\u3164', String.raw`"OK \ufeff\u00ad\ufe0f\u3164"`],
  ['OK \u{e0041}', String.raw`"OK \u{e0041}"`],
  ['\u041eK', String.raw`"\u041eK"`],
  ['OK, così è', '"OK, così è"'],
])('quotes %j so that it does not look like "OK"', (line, quoted) => {
  expect(quoteLine(line, 'OK')).toBe(quoted);
});

it("keeps the class's table in line for long folder names and wide characters", async () => {
  const longFolder = 'class/Maria Rossi_1234567_assignsubmission_file';
  const swaps = [[Host.ProgramFactory, async () => new MemoryProgram(() => '')]];
  const options = ['--seed', '1', '--games', '0', '--in', 'ada', '李明', longFolder];
  const { stdout } = await cli(['uno', 'grade', ...options, '--', './run'], { swaps });
  const results = `    0 ${'  -'.repeat(13)}`;
  expect(stdout).toContain(`13\nada ${results}\n李明${results}\n${longFolder}\n    ${results}\n`);
});
