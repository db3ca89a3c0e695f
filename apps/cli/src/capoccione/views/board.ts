import {
  COLOURS,
  displayReply,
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
  const marks = ('●'.repeat(bet.beccati) + '○'.repeat(bet.quasiBeccati)).padEnd(
    bet.sequence.length,
    '·',
  );
  const reply = displayReply(bet.reply) || paint.dim('(no marks)');
  return `${paint.dim(`${index + 1}`.padStart(2))}  ${drawPegs(bet.sequence, paint)}  ${marks}  ${reply}`;
}

export function drawBoard(game: GameView, paint: Paint): string {
  const hidden = paint.dim((paint.isColorSupported ? ' ? ' : '?').repeat(game.length));
  const left = game.betsLeft === null ? 'no limit on bets' : `${plural(game.betsLeft, 'bet')} left`;
  const top = game.secret
    ? `${drawPegs(game.secret, paint)}  the secret`
    : `${hidden}  ${game.mode}, ${left}`;
  return [`    ${top}`, ...game.bets.map((bet, index) => drawRow(bet, index, paint))].join('\n');
}

export function drawEnding(game: GameView, paint: Paint): string {
  const words = paint.bold(lastReply(game)!);
  return game.status === 'won'
    ? `${paint.green(words)} You found it in ${plural(game.bets.length, 'bet')}.`
    : words;
}
