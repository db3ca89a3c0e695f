// The fixed cases: the secret, then the moves. A secret of four colours makes an allenamento.
// `/` brings in a new secret, `>` follows one that is refused, and `-` is none. A sketch that the
// game of some step would refuse is left out there.
import { GIVE_UP } from './script.js';

const times = (count: number, bet: string): string => Array<string>(count).fill(bet).join(' ');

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

const REPEATS = [
  'GGGGG GGVGG',
  'RRNNV NGGGG',
  'RRNNV RRVNN',
  'RVVVV NRRRN',
  'RVVVV RRRRR',
  'VVVVR RNNNR',
  'RRVVV NNRRN',
  'RRNVG NVRGR',
];

/** A topic, the first and the last requirement at which these sketches hold, and the sketches. */
export const SKETCHES: readonly (readonly [string, number, number, readonly string[]])[] = [
  ['surrender', 1, 2, [`- ${GIVE_UP}`]],
  ['factory sequence', 3, 6, [`- ${GIVE_UP}`]],
  [
    'refused secret',
    4,
    6,
    [
      `factory>NNNNV ${GIVE_UP}`,
      `factory>factory>GGRVN ${GIVE_UP}`,
      'factory>RRRRN RRRRN',
      `RRRRN RRRRV / factory>GGGGV ${GIVE_UP}`,
    ],
  ],
  ['no factory sequence', 7, 12, [`factory ${GIVE_UP}`, 'factory factory']],
  ['no factory sequence', 7, 9, ['RRRRN RRRRV / factory factory']],
  [
    'new secret',
    5,
    9,
    ['RRRRN RRRRV / GGGGV GGGGV', 'RRRRN RRRRV / GGRGN RRRRN', `RRRRN RRRRV / NVVGG ${GIVE_UP}`],
  ],
  [
    'one secret',
    10,
    12,
    ['RRRRN RRRRV RRRRG', 'RRRRN RRRRV RRRRG RRRRN', `RRRRN RRRRV RRRRG ${GIVE_UP}`],
  ],
  ['wrong bet', 5, 7, WRONG_BETS],
  ['marks', 8, 13, WRONG_BETS],
  ['marks', 8, 11, ['RRRRR VVRVV', 'RVRVR VRVRV', 'RVNGG GVRGV', 'RGRGV RNRNV', ...REPEATS]],
  ['repeated colours', 12, 13, REPEATS],
  ['win', 5, 13, ['RRNNV RRNNV', 'RVGGN RVGGN', 'RRRRN RRRRV RRRRN', 'RRRRN RRRRN RRRRV']],
  [
    'twelfth bet',
    6,
    13,
    [
      `RRRRN ${times(11, 'RRRRV')}`,
      `RRRRN ${times(12, 'RRRRV')}`,
      `RRRRN ${times(11, 'RRRRV')} RRRRN`,
      // No marks, so that a program that writes them wrongly still shows its limit.
      `RNNNN ${times(6, 'GGGGG VVVVV')} RNNNN`,
    ],
  ],
  ['surrender', 3, 13, [`GRNVV ${GIVE_UP}`, `RRRRN RRRRV ${GIVE_UP}`, `RRRRN ${GIVE_UP} RRRRV`]],
  [
    'allenamento',
    13,
    13,
    [
      'RRRN RRRV',
      'RNVG GRNV',
      'RNVG RNVG',
      `RNVG ${GIVE_UP}`,
      `RRRN ${times(14, 'RRRV')}`,
      `RRRN ${times(120, 'RRRV')} RRRN`,
    ],
  ],
];
