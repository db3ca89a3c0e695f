// How fast the coach is on boards other than the kata's.
import { BOARDS, type Board, type Clue } from '@arbitro/domain-capoccione';
import { CoachProgram } from './coach-program.js';
import { boardWith } from './coach-totals.js';
import type { BenchContext } from './context.js';
import { formatMemory, formatMs, formatRatio, printRow } from './figures.js';
import type { Question } from './programs/ask-coach.js';

interface HardQuestions {
  readonly name: string;
  readonly board: Board;
  /** The clues of each position, as the command line writes them. */
  readonly positions: readonly string[];
  /** Won games of ten bets. The last bet is the secret. */
  readonly games: readonly string[];
}

const LARGEST_BOARD = boardWith({ pegs: 6, colours: 10 });
const LARGEST_BOARD_POSITIONS = [
  '',
  'RRRRRR:0:0',
  'MRYWYO:0:2 BWPGKP:1:3 GYRRKG:0:1',
  'OKOCPW:1:2 PBYYOY:1:2 BKCPGB:0:1',
  'RRRRRR:5:0 RRRRRG:4:1 RBYOPW:1:1',
  'RRRRRR:5:0 RRRRRG:4:2',
  'RRRRRR:5:0 RRRRRG:5:0',
];

// Most of these took the most work in a search over random positions, and over games whose bets each rule
// out only a few secrets. A repeated clue brings a position close to the limit on bets.
const HARD_QUESTIONS: readonly HardQuestions[] = [
  {
    name: 'classic',
    board: BOARDS.classic,
    positions: ['GOPR:0:2', 'RRRR:1:0', 'RRRR:0:0 '.repeat(6), 'RRRG:1:0 '.repeat(6)],
    games: [
      'GBPY YPGB GGGG YGPB GYPB BYPG BGGG YPPB YPYG PBBR',
      'RRRR GGGG RRRG RGGG BBBB YYYY OOOO PPPP RBYO ROPP',
    ],
  },
  {
    name: 'super',
    board: BOARDS.super,
    positions: [
      'RRRRR:0:0',
      'RRGBY:1:2 OPWKR:0:2',
      'OWYWK:1:2 OBKRP:0:4 GRRGR:1:0',
      'GBRBB:0:0 OOYRW:2:0 RRGGR:0:0',
    ],
    games: [
      'WYBBP GPKOY YBPWB BPYWB BPWYB YGPKO PBYWY PBWPY PYYYP WOOOP',
      'OOYYB BRGYB GRRBR RRRRR GGRBR GGRGG GGGBB GORRB OOOOO YYBYO',
    ],
  },
  {
    name: 'bulls-and-cows',
    board: BOARDS['bulls-and-cows'],
    positions: ['0123:0:1', '0123:0:2', '0231:0:1 0123:0:1', '3651:0:2 3120:0:1 3124:0:1 9506:0:1'],
    games: [
      '9548 8495 3621 3612 3126 1623 7023 1076 7601 9280',
      '2530 4125 4215 5124 4251 5201 3245 2345 3452 1739',
    ],
  },
  {
    name: '6 pegs, 10 colours',
    board: LARGEST_BOARD,
    positions: LARGEST_BOARD_POSITIONS,
    games: [],
  },
];

function hintQuestion(board: Board, position: string): Question {
  const clues = (position.match(/\S+/g) ?? []).map((text): Clue => {
    const [sequence, beccati, quasiBeccati] = text.split(':');
    return { sequence: sequence!, beccati: Number(beccati), quasiBeccati: Number(quasiBeccati) };
  });
  return { board, clues };
}

function reviewQuestion(board: Board, game: string): Question {
  const bets = game.split(' ');
  return { board, secret: bets.at(-1)!, bets };
}

export function benchCoachBoards({ folder, runs }: BenchContext): void {
  const program = new CoachProgram(folder);
  const solveTime = program.medianTime({ solve: [4, 6] }, 5625, runs);
  console.log('Each question in a new process, and its ratio to the first row');
  printRow('4 pegs, 6 colours from scratch', formatMs(solveTime), formatRatio(1));

  function printSlowest(label: string, questions: readonly Question[]): void {
    if (questions.length === 0) return;
    const time = Math.max(...questions.map((question) => program.medianTime(question, true, runs)));
    printRow(label, formatMs(time), formatRatio(time / solveTime));
  }
  for (const { name, board, positions, games } of HARD_QUESTIONS) {
    printSlowest(
      `${name}: slowest hint`,
      positions.map((position) => hintQuestion(board, position)),
    );
    printSlowest(
      `${name}: slowest review of ten bets`,
      games.map((game) => reviewQuestion(board, game)),
    );
  }
  const peaks = LARGEST_BOARD_POSITIONS.map((position) =>
    program.peakMemory(hintQuestion(LARGEST_BOARD, position)),
  );
  printRow('6 pegs, 10 colours: peak memory of a hint', formatMemory(Math.max(...peaks)));
}

const TEN_MINUTES = 600_000;

/** Solves 4 pegs and 7 colours exactly, and checks the total against Ville's (2013). */
export function benchCoachSevenColours({ folder }: BenchContext): void {
  const label = '4 pegs, 7 colours from scratch: total 11228';
  try {
    const [time] = new CoachProgram(folder).times([{ solve: [4, 7] }], 11228, TEN_MINUTES);
    printRow(label, formatMs(time!));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ETIMEDOUT') throw error;
    printRow(label, 'not in ten minutes');
  }
}
