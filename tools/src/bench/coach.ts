// How fast Capoccione's coach solves a board, gives a hint and reviews a game.
import { markBet, type Clue } from '@arbitro/domain-capoccione';
import { execFileSync } from 'node:child_process';
import type { BenchContext } from './context.js';
import { formatMs, median, printRow } from './figures.js';
import { bundleProgram, JOB_ENV } from './jobs.js';
import type { Question, TimedAnswer } from './programs/ask-coach.js';

/** `total` is the least number of bets that finds every secret of the board once. */
const BOARDS = [
  { pegs: 4, colours: 4, total: 905 },
  { pegs: 5, colours: 4, total: 3954 },
  { pegs: 4, colours: 6, total: 5625 },
];

/** Any first bet of a partita is one of these, with its pegs moved and its colours renamed. */
const FIRST_BETS = ['RRRRR', 'RRRRN', 'RRRNN', 'RRRNV', 'RRNNV', 'RRNVG'];

/** A game after one wrong bet, with a secret that gives that clue. */
interface Position {
  readonly clue: Clue;
  readonly secret: string;
}

function allSequences(length: number): string[] {
  if (length === 0) return [''];
  return allSequences(length - 1).flatMap((start) => [...'RNVG'].map((peg) => start + peg));
}

const formatClue = ({ sequence, beccati, quasiBeccati }: Clue): string =>
  `${sequence}:${beccati}:${quasiBeccati}`;

/** Returns one position for each first bet and each reply to it. */
function positionsAfterOneBet(): Position[] {
  const all = FIRST_BETS.flatMap((sequence) =>
    allSequences(5)
      .filter((secret) => secret !== sequence)
      .map((secret) => ({ clue: { sequence, ...markBet(secret, sequence) }, secret })),
  );
  const byClue = new Map(all.map((position) => [formatClue(position.clue), position]));
  return [...byClue.values()];
}

const hintQuestion = ({ clue }: Position): Question => ({ clues: [clue] });

function reviewQuestion({ clue, secret }: Position): Question {
  const oneColourBets = ['NNNNN', 'VVVVV', 'GGGGG'].filter((bet) => bet !== secret);
  return { secret, bets: [clue.sequence, ...oneColourBets, secret] };
}

/** Asks all the questions in one new process, checks each answer, and returns each time. */
function timeQuestions(program: string, questions: Question[], expected: unknown): number[] {
  const args = [program, JSON.stringify(questions)];
  const output = execFileSync(process.execPath, args, { env: JOB_ENV });
  const answers = JSON.parse(output.toString()) as TimedAnswer[];
  return answers.map(({ value, time }, index) => {
    if (value !== expected)
      throw new Error(`${JSON.stringify(questions[index])} gave ${value}, not ${expected}`);
    return time;
  });
}

export function benchCoach({ folder, runs }: BenchContext): void {
  const program = bundleProgram(folder, 'ask-coach');
  const medianInNewProcess = (question: Question, expected: unknown, count: number): number =>
    median(Array.from({ length: count }, () => timeQuestions(program, [question], expected)[0]!));

  console.log('Boards from scratch');
  for (const { pegs, colours, total } of BOARDS) {
    const time = medianInNewProcess({ board: [pegs, colours] }, total, runs);
    printRow(`${pegs} pegs, ${colours} colours: total ${total}`, formatMs(time));
  }

  const positions = positionsAfterOneBet();
  /** `times` has one time for each position. */
  function printSummary(title: string, times: number[]): void {
    const slowestTime = Math.max(...times);
    const slowest = positions[times.indexOf(slowestTime)]!;
    console.log(title);
    printRow('median', formatMs(median(times)));
    printRow(`slowest (${formatClue(slowest.clue)})`, formatMs(slowestTime));
  }
  printSummary(
    `Hints in the ${positions.length} classes of position after one bet, in one process`,
    timeQuestions(program, positions.map(hintQuestion), true),
  );
  printSummary(
    'The same, each in a new process',
    positions.map((position) => medianInNewProcess(hintQuestion(position), true, 3)),
  );
  printSummary(
    'Reviews of a game through each of them, with one-colour bets after the first',
    positions.map((position) => medianInNewProcess(reviewQuestion(position), true, 1)),
  );
}
