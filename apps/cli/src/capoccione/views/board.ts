import {
  COLOURS,
  displayReply,
  formatPins,
  lastReply,
  type Bet,
  type GameView,
} from '@arbitro/domain-capoccione';
import type { Paint } from '../../host/terminal.js';
import { plural } from '../../messages.js';
import { drawPegs } from './pegs.js';

export function drawLegend(paint: Paint): string {
  const colours = COLOURS.map(({ initial, name }) => `${drawPegs(initial, paint)} ${name}`);
  return [
    'Guess the secret sequence. Its colours may repeat.',
    colours.join('  '),
    '● OK     a colour in the right place',
    '○ QUASI  a colour in the wrong place',
  ].join('\n');
}

function drawRow(bet: Bet, index: number, paint: Paint): string {
  const marks = formatPins(bet, bet.sequence.length);
  const reply = displayReply(bet.reply) || paint.dim('(no marks)');
  return `${paint.dim(`${index + 1}`.padStart(2))}  ${drawPegs(bet.sequence, paint)}  ${marks}  ${reply}`;
}

function titleOf({ mode, daily, dodging, retriedFrom }: GameView): string {
  if (daily) return `the puzzle of ${daily}`;
  return (
    mode + (dodging ? ', Mastro dodges' : retriedFrom ? `, again from bet ${retriedFrom}` : '')
  );
}

export function drawBoard(game: GameView, paint: Paint): string {
  const hidden = paint.dim((paint.isColorSupported ? ' ? ' : '?').repeat(game.length));
  const left = game.betsLeft === null ? 'no limit on bets' : `${plural(game.betsLeft, 'bet')} left`;
  const top = game.secret
    ? `${drawPegs(game.secret, paint)}  the secret`
    : `${hidden}  ${titleOf(game)}, ${left}`;
  return [`    ${top}`, ...game.bets.map((bet, index) => drawRow(bet, index, paint))].join('\n');
}

export function drawEnding(game: GameView, paint: Paint): string {
  const words = paint.bold(lastReply(game)!);
  if (game.status === 'lost') return `${words}. The secret was ${drawPegs(game.secret!, paint)}.`;
  return game.status === 'won'
    ? `${paint.green(words)} You found it in ${plural(game.bets.length, 'bet')}.`
    : words;
}
