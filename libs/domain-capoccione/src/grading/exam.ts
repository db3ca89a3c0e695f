import { MODES, type Mode } from '../game/mode.js';
import { COLOURS, type Sequence } from '../game/sequence.js';
import { caseOf, GIVE_UP, isPlain, type Script } from './case.js';
import type { Case, ExamOptions, Topic } from './ports.js';

const times = (count: number, bet: string): string => Array<string>(count).fill(bet).join(' ');

/** The fixed cases: the secret, then the moves. A secret of four colours makes an allenamento. */
const SKETCHES: Record<string, string[]> = {
  marks: [
    'RGGGG RNNNN',
    'RRRRN RRRRV',
    'RGGGG NRNNN',
    'RVGGG VRNNN',
    'RRRVG RRRGV',
    'RRVGN RRGNV',
    'RRRRN VVVVV RRRRV',
    'RVGGN NRGGV VRGGN',
  ],
  'repeated colours': [
    'GGGGG GGVGG',
    'RRNNV NGGGG',
    'RRNNV RRVNN',
    'RVVVV NRRRN',
    'RVVVV RRRRR',
    'VVVVR RNNNR',
    'RRVVV NNRRN',
    'RRNVG NVRGR',
  ],
  win: ['RRNNV RRNNV', 'RVGGN RVGGN', 'RRRRN RRRRV RRRRN', 'RRRRN RRRRN RRRRV'],
  'twelfth bet': [
    `RRRRN ${times(11, 'RRRRV')}`,
    `RRRRN ${times(12, 'RRRRV')}`,
    `RRRRN ${times(11, 'RRRRV')} RRRRN`,
    `RRRRN ${times(6, 'RRRRG VVVVV')} RRRRN`,
  ],
  surrender: [`GRNVV ${GIVE_UP}`, `RRRRN RRRRV ${GIVE_UP}`, `RRRRN ${GIVE_UP} RRRRV`],
  allenamento: [
    'RRRN RRRV',
    'RNVG GRNV',
    'RNVG RNVG',
    `RNVG ${GIVE_UP}`,
    `RRRN ${times(14, 'RRRV')}`,
    `RRRN ${times(120, 'RRRV')} RRRN`,
  ],
};

/** Random pairs of a secret and a bet that these two topics also get. */
const DRAWN: Record<string, boolean> = { marks: true, 'repeated colours': false };
const DRAWN_CASES = 6;

type Random = ExamOptions['random'];

const anySequence = (length: number, random: Random): Sequence =>
  Array.from({ length }, () => COLOURS[Math.floor(random() * COLOURS.length)]!.initial).join('');

function scriptOf(sketch: string): Script {
  const [secret = '', ...moves] = sketch.split(' ');
  return {
    mode: secret.length === MODES.partita.length ? 'partita' : 'allenamento',
    secret,
    moves,
  };
}

/** The same game with its colours changed round and its pegs moved along. */
function disguised(sketch: string, random: Random): string {
  const others = COLOURS.map(({ initial }) => ({ initial, place: random() })).sort(
    (a, b) => a.place - b.place,
  );
  const shift = Math.floor(random() * MODES.allenamento.length);
  return sketch
    .replace(
      /[A-Z]/g,
      (peg) => others[COLOURS.findIndex(({ initial }) => initial === peg)]!.initial,
    )
    .replace(/[A-Z]+/g, (pegs) => pegs.slice(shift) + pegs.slice(0, shift));
}

function drawn(count: number, draw: () => Script | false): Case[] {
  const cases: Case[] = [];
  while (cases.length < count) {
    const script = draw();
    const made = script && caseOf(script);
    if (made) cases.push(made);
  }
  return cases;
}

function oneBet(plain: boolean, random: Random): Script | false {
  const [secret, bet] = [anySequence(5, random), anySequence(5, random)];
  return (
    secret !== bet && isPlain(secret, bet) === plain && { mode: 'partita', secret, moves: [bet] }
  );
}

function wholeGame(random: Random): Script {
  const mode: Mode = random() < 0.7 ? 'partita' : 'allenamento';
  const sequence = (): Sequence => anySequence(MODES[mode].length, random);
  const secret = sequence();
  const bets = Array.from({ length: Math.floor(random() * 15) }, sequence);
  return {
    mode,
    secret,
    moves: [...bets, random() < 0.7 ? secret : GIVE_UP].slice(0, MODES[mode].maxBets ?? undefined),
  };
}

/** The cases for a solution of the Capoccione kata, by topic. */
export function capoccioneExam({ random, games = 30 }: ExamOptions): Topic[] {
  const topics = Object.entries(SKETCHES).map(([name, sketches]) => {
    const all = [...sketches, ...sketches.map((sketch) => disguised(sketch, random))];
    const more = drawn(name in DRAWN ? DRAWN_CASES : 0, () => oneBet(DRAWN[name]!, random));
    return { name, cases: [...all.map((sketch) => caseOf(scriptOf(sketch))!), ...more] };
  });
  return [...topics, { name: 'whole games', cases: drawn(games, () => wholeGame(random)) }]
    .filter(({ cases }) => cases.length > 0)
    .map((topic) => ({ ...topic, isSettled: true }));
}
