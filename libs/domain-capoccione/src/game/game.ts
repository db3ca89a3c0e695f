import { ok, refuse, type Result } from '../result.js';
import type { Board } from './boards/board.js';
import { boardOf } from './boards/named-boards.js';
import { dailySecret } from './daily.js';
import type { Mode } from './mode.js';
import { checkOptions, wayOf, type GameOptions, type WayToPlay } from './options.js';
import { dodge, drawSecret } from './secrets.js';
import { parseSequence, type Sequence } from './sequence.js';

/** Whether a game goes on, or how it ended. */
export type Status = 'playing' | 'won' | 'lost' | 'surrendered';

/** A whole game as plain data that can be stored. It holds the secret, so Ignaro gets `viewGame`. */
export interface Game extends WayToPlay {
  readonly id: string;
  /** On another board than the kata's, this is `partita` if the bets are limited. */
  readonly mode: Mode;
  /** Present only if the board is neither of the kata's two. `boardOf` gives it for every game. */
  readonly board?: Board;
  /**
   * If Mastro dodges, this is one of the secrets that fit every reply so far, and it can change.
   */
  readonly secret: Sequence;
  /** Whether Ignaro may ask the coach during the game. */
  readonly hints: boolean;
  readonly bets: readonly { readonly sequence: Sequence; readonly idempotencyKey?: string }[];
  readonly surrendered: boolean;
}

export const gameOver = (): Result<never> => refuse('game-over', 'the game is over');

export function betsLeftIn(game: Game): number | null {
  const { maxBets } = boardOf(game);
  return maxBets === null ? null : maxBets - game.bets.length;
}

export function statusOf(game: Game): Status {
  if (game.surrendered) return 'surrendered';
  if (game.bets.at(-1)?.sequence === game.secret) return 'won';
  return betsLeftIn(game) === 0 ? 'lost' : 'playing';
}

/** Starts a game on a secret typed in any form. The id is the caller's own label. */
export function newGame(id: string, secret: string, options: GameOptions = {}): Result<Game> {
  const { daily, dodging, hints = daily === undefined } = options;
  const boardFields = checkOptions(options);
  if (!boardFields.ok) return boardFields;
  const parsed = parseSequence(secret, boardOf(boardFields.value));
  if (!parsed.ok) return parsed;
  if (daily !== undefined) {
    const secretOfDay = dailySecret(daily);
    if (!secretOfDay.ok) return secretOfDay;
    if (secretOfDay.value !== parsed.value)
      return refuse('conflicting-options', "the day's puzzle has its own secret");
  }
  return ok({
    id,
    ...boardFields.value,
    secret: parsed.value,
    hints,
    bets: [],
    surrendered: false,
    ...wayOf({ daily, dodging }),
  });
}

/** Checks a bet without placing it. Returns it as upper-case initials, or the refusal. */
export function checkBet(game: Game, sequence: string): Result<Sequence> {
  return statusOf(game) === 'playing' ? parseSequence(sequence, boardOf(game)) : gameOver();
}

/** The game after a bet. The game passed in never changes. */
export function scommetti(game: Game, sequence: string, idempotencyKey?: string): Result<Game> {
  const checked = checkBet(game, sequence);
  if (!checked.ok) return checked;
  const bet = { sequence: checked.value, ...(idempotencyKey !== undefined && { idempotencyKey }) };
  const secret = game.dodging ? dodge(boardOf(game), game, bet.sequence) : game.secret;
  return ok({ ...game, secret, bets: [...game.bets, bet] });
}

/** The game after Ignaro gives up. */
export function arrenditi(game: Game): Result<Game> {
  return statusOf(game) === 'playing' ? ok({ ...game, surrendered: true }) : gameOver();
}

/**
 * Starts a new game that keeps the bets before bet number `bet`. Its secret is drawn at random from
 * all the secrets that fit the replies to those bets.
 */
export function retryGame(game: Game, bet: number, id: string, random: () => number): Result<Game> {
  const { mode, board, hints, bets: allBets } = game;
  if (statusOf(game) === 'playing')
    return refuse('game-not-over', 'a game can be tried again only when it is over');
  if (!Number.isInteger(bet) || bet < 1 || bet > allBets.length)
    return refuse('no-such-bet', `there is no bet ${bet}: this game had ${allBets.length}`);
  const bets = allBets.slice(0, bet - 1).map(({ sequence }) => ({ sequence }));
  const secret = drawSecret(boardOf(game), { secret: game.secret, bets }, random);
  const kept = { mode, ...(board && { board }), hints, bets };
  return ok({ id, ...kept, secret, surrendered: false, retriedFrom: bet });
}
