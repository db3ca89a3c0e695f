// How fast Capoccione's coach solves a board, gives a hint and reviews a game.
import { BOARDS, markBet, type Clue } from '@arbitro/domain-capoccione';
import { CoachProgram } from './coach-program.js';
import { allSequences } from './coach-totals.js';
import type { BenchContext } from './context.js';
import { formatMs, median, printRow } from './figures.js';
import type { Question } from './programs/ask-coach.js';

/** `total` is the least number of bets that finds every secret of the board once. */
const SOLVED_BOARDS = [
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

const formatClue = ({ sequence, beccati, quasiBeccati }: Clue): string =>
  `${sequence}:${beccati}:${quasiBeccati}`;

/** Returns one position for each first bet and each reply to it. */
function positionsAfterOneBet(): Position[] {
  const all = FIRST_BETS.flatMap((sequence) =>
    allSequences(BOARDS.partita)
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

export function benchCoach({ folder, runs }: BenchContext): void {
  const program = new CoachProgram(folder);
  console.log('Boards from scratch');
  for (const { pegs, colours, total } of SOLVED_BOARDS) {
    const time = program.medianTime({ solve: [pegs, colours] }, total, runs);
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
    program.times(positions.map(hintQuestion), true),
  );
  printSummary(
    'The same, each in a new process',
    positions.map((position) => program.medianTime(hintQuestion(position), true, 3)),
  );
  printSummary(
    'Reviews of a game through each of them, with one-colour bets after the first',
    positions.map((position) => program.medianTime(reviewQuestion(position), true, 1)),
  );
}
