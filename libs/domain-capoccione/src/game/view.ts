import { betsLeftAfter, statusOf, type Game, type Status } from './game.js';
import { markBet, type Clue } from './marks.js';
import { MODES, type Mode } from './mode.js';
import { wayOf, type WayToPlay } from './options.js';
import { formatPins, formatReply, LOST, surrenderReply } from './replies.js';
import type { Sequence } from './sequence.js';

/** A bet as Ignaro sees it. */
export interface Bet extends Clue {
  readonly reply: string;
}

/** What Ignaro may see of a game. */
export interface GameView extends WayToPlay {
  readonly id: string;
  readonly mode: Mode;
  readonly length: number;
  readonly status: Status;
  readonly hints: boolean;
  /** Null in allenamento. */
  readonly betsLeft: number | null;
  readonly bets: readonly Bet[];
  /** Present only once the game is over. */
  readonly secret?: Sequence;
}

/** Builds Ignaro's view from the allowed fields, so that a new field cannot leak by accident. */
export function viewGame(game: Game): GameView {
  const { id, mode, hints, secret } = game;
  const { length } = MODES[mode];
  const status = statusOf(game);
  // A long allenamento repeats the same sequences, so each one is marked only once.
  const marked = new Map<Sequence, Bet>();
  function mark(sequence: Sequence): Bet {
    const marks = markBet(secret, sequence);
    const bet = { sequence, ...marks, reply: formatReply(marks, length) };
    marked.set(sequence, bet);
    return bet;
  }
  const bets = game.bets.map(({ sequence }) => marked.get(sequence) ?? mark(sequence));
  if (status === 'lost') bets.push({ ...bets.pop()!, reply: LOST });
  const betsLeft = betsLeftAfter(mode, bets.length);
  return {
    id,
    mode,
    length,
    status,
    hints,
    betsLeft,
    bets,
    ...wayOf(game),
    ...(status !== 'playing' && { secret }),
  };
}

/** What Capoccione said last: to the surrender, or else to the latest bet. */
export function lastReply(game: GameView): string | undefined {
  return game.status === 'surrendered' ? surrenderReply(game.secret!) : game.bets.at(-1)?.reply;
}

/** A finished game as rows of marks, to show to friends. It does not reveal any colour. */
export function formatResult({ daily, status, bets, length, mode }: GameView): string {
  const { maxBets } = MODES[mode];
  const score = `${status === 'won' ? bets.length : 'X'}${maxBets ? `/${maxBets}` : ''}`;
  return [
    `Capoccione ${daily ?? mode} ${score}`,
    ...bets.map((bet) => formatPins(bet, length)),
  ].join('\n');
}
