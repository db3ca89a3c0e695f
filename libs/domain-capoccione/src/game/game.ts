import { ok, refuse, type Result } from '../result.js';
import { checkMode, MODES, type Mode } from './mode.js';
import { parseSequence, type Sequence } from './sequence.js';

/** Whether a game goes on, or how it ended. */
export type Status = 'playing' | 'won' | 'lost' | 'surrendered';

/** A whole game as plain data, fit to store. It holds the secret: show Ignaro `viewGame` of it. */
export interface Game {
  readonly id: string;
  readonly mode: Mode;
  readonly secret: Sequence;
  /** Whether Ignaro may ask the coach during the game. */
  readonly hints: boolean;
  readonly bets: readonly { readonly sequence: Sequence; readonly idempotencyKey?: string }[];
  readonly surrendered: boolean;
}

/** What Mastro chooses besides the secret. By default, a partita with hints. */
export interface GameOptions {
  readonly mode?: Mode;
  readonly hints?: boolean;
}

export const gameOver = (): Result<never> => refuse('game-over', 'the game is over');

export function betsLeftAfter(mode: Mode, bets: number): number | null {
  const { maxBets } = MODES[mode];
  return maxBets === null ? null : maxBets - bets;
}

export function statusOf(game: Game): Status {
  if (game.surrendered) return 'surrendered';
  if (game.bets.at(-1)?.sequence === game.secret) return 'won';
  return betsLeftAfter(game.mode, game.bets.length) === 0 ? 'lost' : 'playing';
}

/** Starts a game on a secret typed in any form. The id is the caller's own label. */
export function newGame(id: string, secret: string, options: GameOptions = {}): Result<Game> {
  const { mode = 'partita', hints = true } = options;
  const known = checkMode(mode);
  if (!known.ok) return known;
  const parsed = parseSequence(secret, MODES[mode].length);
  return parsed.ok
    ? ok({ id, mode, secret: parsed.value, hints, bets: [], surrendered: false })
    : parsed;
}

/** Says whether a bet would be taken, and gives its plain form, without placing it. */
export function checkBet(game: Game, sequence: string): Result<Sequence> {
  return statusOf(game) === 'playing'
    ? parseSequence(sequence, MODES[game.mode].length)
    : gameOver();
}

/** The game after a bet. The game passed in never changes. */
export function scommetti(game: Game, sequence: string, idempotencyKey?: string): Result<Game> {
  const checked = checkBet(game, sequence);
  if (!checked.ok) return checked;
  const bet = { sequence: checked.value, ...(idempotencyKey !== undefined && { idempotencyKey }) };
  return ok({ ...game, bets: [...game.bets, bet] });
}

/** The game after Ignaro gives up. */
export function arrenditi(game: Game): Result<Game> {
  return statusOf(game) === 'playing' ? ok({ ...game, surrendered: true }) : gameOver();
}
