import { cli } from '../../../test/harness.js';
import { PLAIN_STYLE } from '../../host/terminal.js';
import { wrapText } from '../../host/wrap-text.js';
import { drawScores } from './scores-view.js';

const firstChoice = ([{ value }]) => value;
const play = (options, files) =>
  cli(`uno play ${options}`, { tty: true, answers: [firstChoice], files });

it('plays a match to its end, the same for a seed, and saves a clean log', async () => {
  const files = {};
  const options = '--seed 3 --points 200 --rule seven-zero --rule jump-in --name Zoë';
  const { status, stdout } = await play(`${options} --save logs/match.uno`, files);
  expect(status).toBe(0);
  for (const part of [
    'Your 7 cards',
    'Zoë plays',
    'swaps hands with',
    'Scores, playing to 200',
    'wins the match',
  ])
    expect(stdout).toContain(part);
  expect(stdout.replace('The log is saved. ', '')).toBe((await play(options)).stdout);
  const report = JSON.parse((await cli('uno check --format json logs/', { files })).stdout).logs[0];
  expect(report).toMatchObject({
    status: 'clean',
    matchWinner: stdout.match(/(\S+) wins the match/)[1],
  });
});

it('explains the rules in words, at the start and at the help key', async () => {
  const { stdout } = await cli('uno play --seed 3 --rule doubles', { tty: true, answers: ['?'] });
  const [start, help] = stdout.split('> ?');
  for (const screen of [start, help]) {
    expect(screen).toMatch(/fair-opening +A \+4 may not open the game/);
    expect(screen).toMatch(/doubles +Right after a number card/);
    expect(screen).toContain('? shows help');
    expect(screen).not.toContain('stacking');
  }
  expect(help).toContain('Play a card of the same colour');
});

it('aligns the scores after a wide name, and wraps a hand only between its cards', () => {
  const players = [
    { name: '花子', points: 28, hand: [] },
    { name: 'Bob', points: 0, hand: Array(4).fill('7 yellow') },
  ];
  const wrapped = wrapText(drawScores({ players, points: 500 }, PLAIN_STYLE), 46);
  expect(wrapped.replaceAll('\u00a0', ' ').split('\n')).toEqual([
    'Scores, playing to 500',
    '花子    28',
    'Bob      0  7 yellow, 7 yellow, 7 yellow,',
    '            7 yellow',
  ]);
});

it('saves what was played when the player leaves', async () => {
  const files = {};
  await cli('uno play --seed 3 --save logs/match.uno', { tty: true, files });
  expect(files['logs/match.uno']).toMatch(/^4 players\nPlayer\nAlice\n/);
});

it.each([
  ['--save old.uno', 'old.uno: it already exists'],
  ['--name a,b', 'expected a name'],
])('refuses %s before it deals', async (options, words) => {
  expect(await play(options, { 'old.uno': '' })).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(words),
  });
});

it('simulates a whole match, which the referee finds clean', async () => {
  const { stdout } = await cli('uno simulate --seed 1 --points 300 --rule seven-zero');
  const { logs } = JSON.parse((await cli('uno check --format json -', { stdin: stdout })).stdout);
  expect(logs[0]).toMatchObject({ status: 'clean', matchWinner: expect.any(String) });
});
