// Inputs whose cost could grow faster than their length. Four times the input should take at most
// four times as long.
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { BenchContext } from './context.js';
import { formatMs, formatRatio, printRow } from './figures.js';
import { medianTimes, nodeJob, unoJob, type Job } from './jobs.js';

/** One letter with 9,980 combining marks, in the order that is slowest to normalise. */
const LETTER_WITH_MARKS = `a${'\u0301'.repeat(4990)}${'\u0316'.repeat(4990)}`;

interface Input {
  readonly label: string;
  readonly size: number;
  createJob(size: number): Job;
}

/** Repeats the 255 wrong bets against the secret GGGG. Each is a number in base 4, below GGGG. */
function wrongBets(count: number): string[] {
  return Array.from({ length: count }, (_, i) => {
    const digits = (i % 255).toString(4).padStart(4, '0');
    return [...digits].map((digit) => 'RNVG'[Number(digit)]).join('');
  });
}

const repeat = (text: string, count: number): string[] => Array<string>(count).fill(text);

const allenamentoJob = (...args: string[]): Job =>
  nodeJob('dist/cli/capoccione.cjs', '--mode', 'allenamento', ...args);

function inputsIn(folder: string): Input[] {
  function writeLines(name: string, lines: readonly string[]): string {
    const path = join(folder, name);
    writeFileSync(path, lines.join('\n'));
    return path;
  }
  const refereeJob = (name: string, lines: readonly string[]): Job =>
    unoJob(writeLines(name, ['2 players', 'A', 'B', '7 red', ...lines]));
  const gamesFolder = join(folder, 'games');

  return [
    {
      label: 'comments of 9,980 marks',
      size: 260,
      createJob: (size) => refereeJob(`comments-${size}`, repeat(`# ${LETTER_WITH_MARKS}`, size)),
    },
    {
      label: 'names of 9,980 marks',
      size: 260,
      createJob: (size) => refereeJob(`names-${size}`, repeat(`draw ${LETTER_WITH_MARKS}`, size)),
    },
    {
      label: 'bets from a file',
      size: 25_000,
      createJob: (size) => allenamentoJob(writeLines(`bets-${size}`, ['GGGG', ...wrongBets(size)])),
    },
    {
      label: 'bets reviewed',
      size: 5000,
      createJob: (size) => allenamentoJob('review', '--secret', 'GGGG', ...wrongBets(size)),
    },
    {
      label: 'replies, the last one false',
      size: 5000,
      createJob: (size) => ({
        ...allenamentoJob('hint', ...repeat('RRRR:1:0', size), 'RRRR:2:0'),
        status: 2,
      }),
    },
    {
      label: 'games simulated into a folder',
      size: 1000,
      createJob: (size) => ({
        ...unoJob('simulate', '--seed', '1', '--games', `${size}`, '--out', gamesFolder),
        prepare: () => rmSync(gamesFolder, { recursive: true, force: true }),
      }),
    },
  ];
}

export function benchGrowth({ folder }: BenchContext): void {
  console.log('Growth: the time for an input, for four times that input, and their ratio');
  for (const { label, size, createJob } of inputsIn(folder)) {
    const jobs = [createJob(size), createJob(4 * size)];
    const [small, large] = medianTimes(jobs, 3) as [number, number];
    printRow(`${size} ${label}`, formatMs(small), formatMs(large), formatRatio(large / small));
  }
}
