import type { Board } from './boards/board.js';
import { boardOf, nameOfBoard } from './boards/named-boards.js';
import { betsLeftIn, statusOf, type Game, type Status } from './game.js';
import { markBet, type Clue } from './marks.js';
import type { Mode } from './mode.js';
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
  /** Present only if the board is neither of the kata's two. `boardOf` gives it for every game. */
  readonly board?: Board;
  readonly length: number;
  readonly status: Status;
  readonly hints: boolean;
  /** Null if the bets are not limited, as in allenamento. */
  readonly betsLeft: number | null;
  readonly bets: readonly Bet[];
  /** Present only once the game is over. */
  readonly secret?: Sequence;
}

/** Builds Ignaro's view from the allowed fields, so that a new field cannot leak by accident. */
export function viewGame(game: Game): GameView {
  const { id, mode, board, hints, secret } = game;
  const length = boardOf(game).pegs;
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
  return {
    id,
    mode,
    ...(board && { board }),
    length,
    status,
    hints,
    betsLeft: betsLeftIn(game),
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
export function formatResult(game: GameView): string {
  const { daily, status, bets, length } = game;
  const board = boardOf(game);
  const { colours, maxBets } = board;
  const title = daily ?? nameOfBoard(board) ?? `(${length} pegs, ${colours.length} colours)`;
  const score = `${status === 'won' ? bets.length : 'X'}${maxBets ? `/${maxBets}` : ''}`;
  return [`Capoccione ${title} ${score}`, ...bets.map((bet) => formatPins(bet, length))].join('\n');
}
