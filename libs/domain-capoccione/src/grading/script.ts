// A game written so that any move can be cut and the rest still follow.
import type { Mode } from '../game/mode.js';
import { COLOURS, type Sequence } from '../game/sequence.js';
import { rulesAt } from '../steps/requirements.js';
import { newStepGame, playLine, type StepGame } from '../steps/step-game.js';

export const GIVE_UP = 'arrenditi';

export interface Turn {
  /** What Mastro types, if a secret is due: none, one, or some that are refused and then one. */
  readonly offers: readonly Sequence[];
  /** A bet or a surrender, perhaps beyond the end of the game. */
  readonly move: string;
}

export interface Script {
  readonly upTo: number;
  readonly mode: Mode;
  readonly turns: readonly Turn[];
}

/** A turn that got a reply. */
export interface Played extends Turn {
  readonly reply: string;
  readonly after: StepGame;
}

const placesOf = (sequence: Sequence, colour: string): string =>
  [...sequence].flatMap((peg, i) => (peg === colour ? i : [])).join('');

/** Whether the marks come out the same however a program counts repeated colours. */
export const isPlain = (secret: Sequence, bet: Sequence): boolean =>
  COLOURS.every(({ initial }) => {
    const [hidden, bets] = [placesOf(secret, initial), placesOf(bet, initial)];
    return hidden === bets || hidden.length * bets.length <= 1;
  });

/** The lines that a program gets, turn by turn. */
export function typed({ upTo, turns }: Script): string[][] {
  const { restarts } = rulesAt(upTo);
  return turns.map(({ offers, move }, i) => (i === 0 || restarts ? [...offers, move] : [move]));
}

/** The turns until the game ends. Undefined if the game of this step would refuse one of them. */
export function perform(script: Script): Played[] | undefined {
  const started = newStepGame(script.upTo, { mode: script.mode });
  if (!started.ok) return undefined;
  let game = started.value;
  const played: Played[] = [];
  for (const [i, lines] of typed(script).entries()) {
    if (game.status !== 'playing') break;
    for (const [at, line] of lines.entries()) {
      const answer = playLine(game, line);
      const isRefusedOffer = at < lines.length - 2;
      if (answer.ok === isRefusedOffer) return undefined;
      if (!answer.ok) continue;
      const { reply, game: after } = answer.value;
      if (reply !== undefined) played.push({ ...script.turns[i]!, reply, after });
      game = after;
    }
  }
  return played;
}
