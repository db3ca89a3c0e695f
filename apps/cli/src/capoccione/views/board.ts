import {
  boardOf,
  displayReply,
  formatPins,
  lastReply,
  nameOfBoard,
} from '@arbitro/domain-capoccione';
import type { Bet, Board, GameView } from '@arbitro/domain-capoccione';
import type { TextStyle } from '../../host/terminal.js';
import { plural } from '../../messages.js';
import { drawLegend } from './legend.js';
import { drawPegs } from './pegs.js';

function drawRow(bet: Bet, index: number, board: Board, style: TextStyle): string {
  const marks = formatPins(bet, board.pegs);
  const reply = displayReply(bet.reply) || style.dim('(no marks)');
  const number = style.dim(`${index + 1}`.padStart(2));
  return [number, drawPegs(bet.sequence, board, style), marks, reply].join('  ');
}

function titleOf(game: GameView): string {
  const { daily, dodging, retriedFrom } = game;
  const name = nameOfBoard(boardOf(game)) ?? 'your own board';
  if (daily) return `the puzzle of ${daily}`;
  if (dodging) return `${name}, Mastro dodges`;
  return retriedFrom ? `${name}, again from bet ${retriedFrom}` : name;
}

export function drawBoard(game: GameView, style: TextStyle): string {
  const board = boardOf(game);
  const hiddenPegs = style.dim((style.isColorSupported ? ' ? ' : '?').repeat(game.length));
  const betsLeft =
    game.betsLeft === null ? 'no limit on bets' : `${plural(game.betsLeft, 'bet')} left`;
  const secretRow = game.secret
    ? `${drawPegs(game.secret, board, style)}  the secret`
    : `${hiddenPegs}  ${titleOf(game)}, ${betsLeft}`;
  const rows = game.bets.map((bet, index) => drawRow(bet, index, board, style));
  return [`    ${secretRow}`, ...rows, '', drawLegend(board, style)].join('\n');
}

export function drawEnding(game: GameView, style: TextStyle): string {
  const reply = style.bold(lastReply(game)!);
  if (game.status === 'lost')
    return `${reply}. The secret was ${drawPegs(game.secret!, boardOf(game), style)}.`;
  return game.status === 'won'
    ? `${style.green(reply)} You found it in ${plural(game.bets.length, 'bet')}.`
    : reply;
}
