import {
  COLOURS,
  displayReply,
  formatPins,
  lastReply,
  type Bet,
  type GameView,
} from '@arbitro/domain-capoccione';
import type { TextStyle } from '../../host/terminal.js';
import { plural } from '../../messages.js';
import { drawPegs } from './pegs.js';

export function drawLegend(style: TextStyle): string {
  const colours = COLOURS.map(({ initial, name }) => `${drawPegs(initial, style)} ${name}`);
  return [
    'Guess the secret sequence. Its colours may repeat.',
    colours.join('  '),
    '● OK     a colour in the right place',
    '○ QUASI  a colour in the wrong place',
  ].join('\n');
}

function drawRow(bet: Bet, index: number, style: TextStyle): string {
  const marks = formatPins(bet, bet.sequence.length);
  const reply = displayReply(bet.reply) || style.dim('(no marks)');
  const number = style.dim(`${index + 1}`.padStart(2));
  return [number, drawPegs(bet.sequence, style), marks, reply].join('  ');
}

function titleOf({ mode, daily, dodging, retriedFrom }: GameView): string {
  if (daily) return `the puzzle of ${daily}`;
  if (dodging) return `${mode}, Mastro dodges`;
  return retriedFrom ? `${mode}, again from bet ${retriedFrom}` : mode;
}

export function drawBoard(game: GameView, style: TextStyle): string {
  const hiddenPegs = style.dim((style.isColorSupported ? ' ? ' : '?').repeat(game.length));
  const betsLeft =
    game.betsLeft === null ? 'no limit on bets' : `${plural(game.betsLeft, 'bet')} left`;
  const secretRow = game.secret
    ? `${drawPegs(game.secret, style)}  the secret`
    : `${hiddenPegs}  ${titleOf(game)}, ${betsLeft}`;
  return [`    ${secretRow}`, ...game.bets.map((bet, index) => drawRow(bet, index, style))].join(
    '\n',
  );
}

export function drawEnding(game: GameView, style: TextStyle): string {
  const reply = style.bold(lastReply(game)!);
  if (game.status === 'lost') return `${reply}. The secret was ${drawPegs(game.secret!, style)}.`;
  return game.status === 'won'
    ? `${style.green(reply)} You found it in ${plural(game.bets.length, 'bet')}.`
    : reply;
}
