// Inputs that could cost more than their length. Four times the input should take four times as long, at most.
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { medianTimes, ms, node, report, type Bench, type Job } from './measure.js';
import { uno } from './uno.js';

const HEAPED = `a${'\u0301'.repeat(4990)}${'\u0316'.repeat(4990)}`;

/** Every wrong bet against GGGG, over and over. */
const bets = (count: number): string[] =>
  Array.from({ length: count }, (_, i) =>
    [...(i % 255).toString(4).padStart(4, '0')].map((digit) => 'RNVG'[Number(digit)]).join(''),
  );

export function benchGrowth({ folder }: Bench): void {
  function file(name: string, lines: readonly string[]): string {
    writeFileSync(join(folder, name), lines.join('\n'));
    return join(folder, name);
  }
  const practice = (...args: string[]): Job => ({
    command: node('dist/cli/capoccione.cjs', '--mode', 'allenamento', ...args),
  });
  const log = (line: string, count: number): Job =>
    uno(file(`${line[0]}${count}`, ['2 players\nA\nB\n7 red', ...Array<string>(count).fill(line)]));
  const games = join(folder, 'games');

  const jobs: [string, number, (size: number) => Job][] = [
    ['comments of 9,980 marks', 260, (size) => log(`# ${HEAPED}`, size)],
    ['names of 9,980 marks', 260, (size) => log(`draw ${HEAPED}`, size)],
    ['bets from a file', 25_000, (size) => practice(file(`${size}`, ['GGGG', ...bets(size)]))],
    ['bets reviewed', 5000, (size) => practice('review', '--secret', 'GGGG', ...bets(size))],
    [
      'replies, the last one false',
      5000,
      (size) => ({
        ...practice('hint', ...Array<string>(size).fill('RRRR:1:0'), 'RRRR:2:0'),
        status: 2,
      }),
    ],
    [
      'games simulated into a folder',
      1000,
      (size) => ({
        ...uno('simulate', '--seed', '1', '--games', `${size}`, '--out', games),
        before: () => rmSync(games, { recursive: true, force: true }),
      }),
    ],
  ];
  console.log('Growth: the time for an input, for four times that input, and their ratio');
  for (const [label, size, job] of jobs) {
    const [small, large] = medianTimes([job(size), job(4 * size)], 3) as [number, number];
    report(`${size} ${label}`, ms(small), ms(large), `${(large / small).toFixed(2)}x`);
  }
}
