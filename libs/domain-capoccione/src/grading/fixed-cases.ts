// The cases that every exam has, whatever its seed. case-notation.ts explains how they are written.
import type { TopicName } from './topics.js';

interface CaseGroup {
  readonly topic: TopicName;
  /** The first and the last requirement whose exam has these cases. */
  readonly from: number;
  readonly to: number;
  /** A case is still left out at a requirement whose game would refuse one of its lines. */
  readonly cases: readonly string[];
}

const repeat = (count: number, bets: string): string => Array<string>(count).fill(bets).join(' ');

const WRONG_BETS = [
  'RGGGG RNNNN',
  'RRRRN RRRRV',
  'RGGGG NRNNN',
  'RVGGG VRNNN',
  'RRRVG RRRGV',
  'RRVGN RRGNV',
  'RRRRN VVVVV RRRRV',
  'RVGGN NRGGV VRGGN',
];

const REPEATED_COLOURS = [
  'GGGGG GGVGG',
  'RRNNV NGGGG',
  'RRNNV RRVNN',
  'RVVVV NRRRN',
  'RVVVV RRRRR',
  'VVVVR RNNNR',
  'RRVVV NNRRN',
  'RRNVG NVRGR',
];

export const FIXED_CASES: readonly CaseGroup[] = [
  { topic: 'surrender', from: 1, to: 2, cases: ['- arrenditi'] },
  { topic: 'factory sequence', from: 3, to: 6, cases: ['- arrenditi'] },
  {
    topic: 'refused secret',
    from: 4,
    to: 6,
    cases: [
      'factory>NNNNV arrenditi',
      'factory>factory>GGRVN arrenditi',
      'factory>RRRRN RRRRN',
      'RRRRN RRRRV / factory>GGGGV arrenditi',
    ],
  },
  {
    topic: 'no factory sequence',
    from: 7,
    to: 12,
    cases: ['factory arrenditi', 'factory factory'],
  },
  { topic: 'no factory sequence', from: 7, to: 9, cases: ['RRRRN RRRRV / factory factory'] },
  {
    topic: 'new secret',
    from: 5,
    to: 9,
    cases: [
      'RRRRN RRRRV / GGGGV GGGGV',
      'RRRRN RRRRV / GGRGN RRRRN',
      'RRRRN RRRRV / NVVGG arrenditi',
    ],
  },
  {
    topic: 'one secret',
    from: 10,
    to: 12,
    cases: ['RRRRN RRRRV RRRRG', 'RRRRN RRRRV RRRRG RRRRN', 'RRRRN RRRRV RRRRG arrenditi'],
  },
  { topic: 'wrong bet', from: 5, to: 7, cases: WRONG_BETS },
  { topic: 'marks', from: 8, to: 13, cases: WRONG_BETS },
  {
    topic: 'marks',
    from: 8,
    to: 11,
    cases: ['RRRRR VVRVV', 'RVRVR VRVRV', 'RVNGG GVRGV', 'RGRGV RNRNV', ...REPEATED_COLOURS],
  },
  { topic: 'repeated colours', from: 12, to: 13, cases: REPEATED_COLOURS },
  {
    topic: 'win',
    from: 5,
    to: 13,
    cases: ['RRNNV RRNNV', 'RVGGN RVGGN', 'RRRRN RRRRV RRRRN', 'RRRRN RRRRN RRRRV'],
  },
  {
    topic: 'twelfth bet',
    from: 6,
    to: 13,
    cases: [
      `RRRRN ${repeat(11, 'RRRRV')}`,
      `RRRRN ${repeat(12, 'RRRRV')}`,
      `RRRRN ${repeat(11, 'RRRRV')} RRRRN`,
      // These bets get no marks, so the limit is tested even if a program writes marks wrongly.
      `RNNNN ${repeat(6, 'GGGGG VVVVV')} RNNNN`,
    ],
  },
  {
    topic: 'surrender',
    from: 3,
    to: 13,
    cases: ['GRNVV arrenditi', 'RRRRN RRRRV arrenditi', 'RRRRN arrenditi RRRRV'],
  },
  {
    topic: 'allenamento',
    from: 13,
    to: 13,
    cases: [
      'RRRN RRRV',
      'RNVG GRNV',
      'RNVG RNVG',
      'RNVG arrenditi',
      `RRRN ${repeat(14, 'RRRV')}`,
      `RRRN ${repeat(120, 'RRRV')} RRRN`,
    ],
  },
];
