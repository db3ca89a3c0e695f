import { arrenditi, scommetti, type Game } from '../game/game.js';
import type { Mode } from '../game/mode.js';
import { displayReply } from '../game/replies.js';
import { COLOURS, type Sequence } from '../game/sequence.js';
import { lastReply, viewGame } from '../game/view.js';
import type { Case } from './ports.js';

export const GIVE_UP = 'arrenditi';

export interface Script {
  readonly mode: Mode;
  readonly secret: Sequence;
  /** Bets and surrenders, perhaps beyond the end of the game. */
  readonly moves: readonly string[];
}

const RULES = {
  marks:
    'A wrong bet gets an OK for each colour in its place, then a space and a QUASI for each one elsewhere, with commas between alike marks.',
  repeats:
    'Each peg of the secret and of the bet earns one mark at most, and an OK comes before a QUASI.',
  won: 'Betting the secret gets "Bravone!", at the twelfth bet too, and ends the game.',
  lost: 'The twelfth wrong bet of a partita gets "Game over", and ends the game.',
  surrendered:
    'Giving up gets "Game over! La Sequenza Segreta era: " with the initials, and ends the game.',
  unlimited: 'An allenamento has four colours, and no limit on bets.',
  over: 'A game that is over gives no further reply.',
};

const placesOf = (sequence: Sequence, colour: string): string =>
  [...sequence].flatMap((peg, i) => (peg === colour ? i : [])).join('');

/** Whether the marks come out the same however a program counts repeated colours. */
export const isPlain = (secret: Sequence, bet: Sequence): boolean =>
  COLOURS.every(({ initial }) => {
    const [hidden, bets] = [placesOf(secret, initial), placesOf(bet, initial)];
    return hidden === bets || hidden.length * bets.length <= 1;
  });

/** Each move's reply, if it gets one, and the rule behind that. */
function perform({ mode, secret, moves }: Script): { reply?: string; rule: string }[] {
  let game: Game = { id: '', mode, secret, hints: false, bets: [], surrendered: false };
  return moves.map((move) => {
    const after = move === GIVE_UP ? arrenditi(game) : scommetti(game, move);
    if (!after.ok) return { rule: RULES.over };
    const view = viewGame((game = after.value));
    const wrong =
      view.bets.length >= 12 ? 'unlimited' : isPlain(secret, move) ? 'marks' : 'repeats';
    return { reply: lastReply(view), rule: RULES[view.status === 'playing' ? wrong : view.status] };
  });
}

function* cuts(moves: readonly string[], line: number): Generator<readonly string[]> {
  yield moves.slice(line - 1, line);
  yield moves.slice(Math.max(line - 2, 0), line);
  yield moves.slice(0, line);
  for (let at = 0; at < moves.length; at++) yield moves.toSpliced(at, 1);
}

/** Undefined for a game that would end on an empty reply, which nobody can tell from none. */
export function caseOf(script: Script): Case | undefined {
  const { mode, secret, moves } = script;
  const turns = perform(script);
  const replies = turns.flatMap(({ reply }) => reply ?? []);
  if (!replies.at(-1)) return undefined;
  return {
    args: [mode],
    input: `${[secret, ...moves].join('\n')}\n`,
    expected: `${replies.join('\n')}\n`,
    accepts: (expected, got) => got === displayReply(expected),
    ruleAt: (line) =>
      turns[line - 1]?.rule ?? 'The program prints one reply a move, and nothing else.',
    *smaller(line) {
      for (const fewer of cuts(moves, line)) {
        const smaller = fewer.length < moves.length && caseOf({ ...script, moves: fewer });
        if (smaller) yield smaller;
      }
    },
  };
}
