import { shuffled, type Random } from '../dealer/random.js';
import { DEFAULT_NAMES } from '../dealer/seating.js';
import { COLOURS, matches, type Card, type Face } from '../game/card.js';
import { replayMatch } from '../log/replay.js';
import { simulateGame } from '../simulator/simulate.js';
import { caseOf, pointsOfAll } from './case.js';
import { OPEN, SETTLED } from './points.js';
import type { Case, ExamOptions, Topic } from './ports.js';
import { perform, type Beat, type Script } from './script.js';
import { SKETCHES } from './sketches.js';

/** Names that look like one another or like a card are in the sketches, so that no seed decides. */
const OTHER_NAMES =
  'Ada Ben Cleo Dan Eva Gus Ivo Jo Kim Leo Max Nina Pia Rita Sam Tom Ugo Zoe'.split(' ');

/** The other digits are in the sketches for their looks. */
const PLAIN_DIGITS: readonly Face[] = ['1', '3', '5', '7', '8'];

const otherNames = (count: number, random: Random): string[] =>
  shuffled(OTHER_NAMES, random).slice(0, count);

function scriptOf(sketch: string): Script {
  const [players, ...moves] = sketch.split(', ');
  const [opening, ...beats] = moves.map((move): Beat => {
    const [what, offset = '0'] = move.split(' @');
    const [face, colour] = what!.split(' ');
    return {
      card: colour ? ({ face, colour } as Card) : undefined,
      offset: offset === '?' ? null : Number(offset),
      fits: false,
    };
  });
  const names = Number(players) ? DEFAULT_NAMES.slice(0, Number(players)) : players!.split(' ');
  const script = { names, opening: opening!.card!, beats };
  const tops = perform(script).flatMap(({ top }) => top ?? []);
  return {
    ...script,
    beats: beats.map((beat, i) => ({ ...beat, fits: !beat.card || matches(beat.card, tops[i]!) })),
  };
}

/** The same game with other names, colours and numbers, so that its answer cannot be learnt. */
function disguised({ names, opening, beats }: Script, random: Random): Script {
  const [colours, digits] = [shuffled(COLOURS, random), shuffled(PLAIN_DIGITS, random)];
  const other = ({ face, colour }: Card): Card => ({
    face: digits[PLAIN_DIGITS.indexOf(face)] ?? face,
    colour: colours[COLOURS.indexOf(colour)]!,
  });
  return {
    names: otherNames(names.length, random),
    opening: other(opening),
    beats: beats.map((beat) => ({ ...beat, card: beat.card && other(beat.card) })),
  };
}

/** A game with a real deck and a few mistakes, dealt again until it holds nothing open. */
function wholeGame(random: Random): Case {
  for (;;) {
    const players = 2 + Math.floor(random() * 6);
    const [first, ...steps] = replayMatch(
      simulateGame({ random, players, mistakes: 0.08 }).log,
    ).steps;
    const beats = steps.map(({ move, table, fault }): Beat => {
      const seat = table.players.indexOf(move!.player);
      const offset = !fault ? 0 : seat < 0 ? null : (seat - table.turn + players) % players;
      const card = move?.kind === 'play' ? move.card : undefined;
      return { card, offset, fits: !fault || offset !== 0 };
    });
    const script = { names: otherNames(players, random), opening: first!.table.top, beats };
    const lines = perform(script);
    if ([...pointsOfAll(lines)].every((point) => point in SETTLED)) return caseOf(script, lines);
  }
}

/** The cases for a solution of the Uno kata, by topic. Each is a log, and expects its transcript. */
export function unoExam({ random, games = 30 }: ExamOptions): Topic[] {
  const topics = Object.entries(SKETCHES).map(([name, sketches]) => {
    const scripts = sketches.map(scriptOf);
    const cases = [...scripts, ...scripts.map((script) => disguised(script, random))].map(
      (script) => caseOf(script),
    );
    return { name, isSettled: !(name in OPEN), cases };
  });
  const whole = {
    name: 'whole games',
    isSettled: true,
    isMixed: true,
    cases: Array.from({ length: games }, () => wholeGame(random)),
  };
  return [...topics, whole]
    .filter(({ cases }) => cases.length > 0)
    .sort((a, b) => Number(b.isSettled) - Number(a.isSettled));
}
