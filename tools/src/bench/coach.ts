import { markBet, type Clue } from '@arbitro/domain-capoccione';
import { execFileSync } from 'node:child_process';
import { compiled, ENV, median, ms, report, type Bench } from './measure.js';
import type { Question } from './programs/ask-coach.js';

const BOARDS = [
  { board: [4, 4], known: 905 },
  { board: [5, 4], known: 3954 },
  { board: [4, 6], known: 5625 },
] as const;

/** Any first bet of a partita is one of these, with its pegs moved and its colours renamed. */
const FIRST_BETS = ['RRRRR', 'RRRRN', 'RRRNN', 'RRRNV', 'RRNNV', 'RRNVG'];

const sequences = (length: number): string[] =>
  length === 0
    ? ['']
    : sequences(length - 1).flatMap((start) => [...'RNVG'].map((peg) => start + peg));

const label = ({ sequence, beccati, quasiBeccati }: Clue): string =>
  `${sequence}:${beccati}:${quasiBeccati}`;

/** Every class of position after one wrong bet, each with a secret that leads to it. */
function positions(): { clue: Clue; secret: string }[] {
  const all = FIRST_BETS.flatMap((sequence) =>
    sequences(5)
      .filter((secret) => secret !== sequence)
      .map((secret) => ({ clue: { sequence, ...markBet(secret, sequence) }, secret })),
  );
  return [...new Map(all.map((position) => [label(position.clue), position])).values()];
}

export function benchCoach(bench: Bench): void {
  const program = compiled(bench, 'ask-coach');
  function askOneProcess(questions: Question[], expected: unknown): number[] {
    const output = execFileSync(process.execPath, [program, JSON.stringify(questions)], {
      env: ENV,
    });
    return (JSON.parse(output.toString()) as { value: unknown; time: number }[]).map(
      ({ value, time }, i) => {
        if (value !== expected)
          throw new Error(`${JSON.stringify(questions[i])} gave ${value}, not ${expected}`);
        return time;
      },
    );
  }
  const ask = (question: Question, expected: unknown, runs: number): number =>
    median(Array.from({ length: runs }, () => askOneProcess([question], expected)[0]!));

  console.log('Boards from scratch');
  for (const { board, known } of BOARDS) {
    report(
      `${board[0]} pegs, ${board[1]} colours: total ${known}`,
      ms(ask({ board }, known, bench.runs)),
    );
  }

  const classes = positions();
  const summarise = (title: string, timed: { name: string; time: number }[]): void => {
    const slowest = timed.reduce((a, b) => (b.time > a.time ? b : a));
    console.log(title);
    report('median', ms(median(timed.map(({ time }) => time))));
    report(`slowest (${slowest.name})`, ms(slowest.time));
  };
  const inTurn = askOneProcess(
    classes.map(({ clue }) => ({ clues: [clue] })),
    true,
  );
  summarise(
    `Hints in the ${classes.length} classes of position after one bet, in one process`,
    classes.map(({ clue }, i) => ({ name: label(clue), time: inTurn[i]! })),
  );
  summarise(
    'The same, each in a new process',
    classes.map(({ clue }) => ({ name: label(clue), time: ask({ clues: [clue] }, true, 3) })),
  );
  summarise(
    'Reviews of a game through each of them, with one-colour bets after the first',
    classes.map(({ clue, secret }) => {
      const bets = [
        clue.sequence,
        ...['NNNNN', 'VVVVV', 'GGGGG'].filter((bet) => bet !== secret),
        secret,
      ];
      return { name: label(clue), time: ask({ secret, bets }, true, 1) };
    }),
  );
}
