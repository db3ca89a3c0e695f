import { MODES } from '../game/mode.js';
import { COLOURS, type Sequence } from '../game/sequence.js';
import { FACTORY_SEQUENCE, LAST_STEP, rulesAt } from '../steps/requirements.js';
import { newStepGame } from '../steps/step-game.js';
import { caseOf } from './case.js';
import type { Case, ExamOptions, Topic } from './ports.js';
import { GIVE_UP, isPlain, type Script, type Turn } from './script.js';
import { SKETCHES } from './sketches.js';

/** Random pairs of a secret and a bet that these two topics also get: plain ones, or not. */
const DRAWN: Record<string, boolean> = { marks: true, 'repeated colours': false };
const DRAWN_CASES = 6;

type Random = ExamOptions['random'];

const anySequence = (length: number, random: Random): Sequence =>
  Array.from({ length }, () => COLOURS[Math.floor(random() * COLOURS.length)]!.initial).join('');

function scriptOf(sketch: string, upTo: number): Script {
  const turns = sketch
    .replaceAll('factory', FACTORY_SEQUENCE)
    .split(' / ')
    .flatMap((round) => {
      const [secrets = '', ...moves] = round.split(' ');
      return moves.map((move) => ({ offers: secrets === '-' ? [] : secrets.split('>'), move }));
    });
  const isShort = turns[0]!.offers[0]?.length === MODES.allenamento.length;
  return { upTo, mode: isShort ? 'allenamento' : 'partita', turns };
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

function oneBet(plain: boolean, upTo: number, random: Random): Script | false {
  const [secret, bet] = [anySequence(5, random), anySequence(5, random)];
  return secret !== bet && isPlain(secret, bet) === plain && scriptOf(`${secret} ${bet}`, upTo);
}

function wholeGame(upTo: number, random: Random): Script {
  const { modes, restarts, wrongBet } = rulesAt(upTo);
  const mode = random() < 0.7 ? 'partita' : modes.at(-1)!;
  const sequence = (): Sequence => anySequence(MODES[mode].length, random);
  const secret = sequence();
  const offer = (): Sequence[] => [restarts ? sequence() : secret];
  const bets = wrongBet ? Math.floor(random() * 15) : 0;
  const turns: Turn[] = Array.from({ length: bets }, () => ({ offers: offer(), move: sequence() }));
  const offers = offer();
  turns.push({ offers, move: wrongBet && random() < 0.7 ? offers[0]! : GIVE_UP });
  // Requirement 5 says nothing of a limit, for or against.
  const most = upTo === 5 ? 11 : (MODES[mode].maxBets ?? undefined);
  return { upTo, mode, turns: turns.slice(0, most) };
}

function topicOf(name: string, sketches: readonly string[], upTo: number, random: Random): Topic {
  const fitting = sketches.filter((sketch) => caseOf(scriptOf(sketch, upTo)));
  const cases = [
    ...fitting.map((sketch) => caseOf(scriptOf(sketch, upTo))!),
    ...fitting
      .filter((sketch) => /[A-Z]/.test(sketch))
      .flatMap((sketch) => drawn(1, () => scriptOf(disguised(sketch, random), upTo))),
    ...drawn(name in DRAWN ? DRAWN_CASES : 0, () => oneBet(DRAWN[name]!, upTo, random)),
  ];
  return { name, isSettled: true, cases };
}

/** The cases for a solution of the Capoccione kata, by topic. Throws a RangeError at a bad `upTo`. */
export function capoccioneExam({ random, games = 30, upTo = LAST_STEP }: ExamOptions): Topic[] {
  const known = newStepGame(upTo);
  if (!known.ok) throw new RangeError(known.refusal.message);
  const sketches = new Map<string, string[]>();
  for (const [name, from, to, some] of SKETCHES)
    if (from <= upTo && upTo <= to) sketches.set(name, [...(sketches.get(name) ?? []), ...some]);
  const topics = [...sketches].map(([name, all]) => topicOf(name, all, upTo, random));
  const cases = drawn(rulesAt(upTo).hasMastro ? games : 0, () => wholeGame(upTo, random));
  const whole: Topic = { name: 'whole games', isSettled: true, isMixed: true, cases };
  return cases.length > 0 ? [...topics, whole] : topics;
}
