import { COLOURS, type RoomView } from '@arbitro/domain-uno';
import type { TextStyle } from '../../host/terminal.js';
import { plural } from '../../messages.js';
import { paintCard } from './cards.js';

const A_CARD = new RegExp(`(\\S+|and calls) (${COLOURS.join('|')})$`);

/** A line a colour, so that even a large hand is short. */
function drawHand(hand: readonly string[], style: TextStyle): string[] {
  return [...COLOURS, undefined].flatMap((colour) => {
    const faces = hand
      .map((card) => card.split(' '))
      .flatMap(([face, own]) => (own === colour ? face! : []));
    const line = `  ${(colour ?? 'wild').padEnd(7)} ${faces.join('  ')}`;
    return faces.length === 0 ? [] : style.bold(colour ? style[colour](line) : line);
  });
}

export function drawTable(
  { players, direction, top, penalty, you }: RoomView,
  style: TextStyle,
): string {
  const seat = players.findIndex(({ name }) => name === you!.name);
  const others = players.slice(1).map((_, i) => {
    const { name, cards, called } = players.at((seat + (i + 1) * direction) % players.length)!;
    return `${name} ${cards <= 2 ? style.inverse(` ${cards} `) : cards}${called ? ' UNO!' : ''}`;
  });
  return [
    `${style.dim('After you')}  ${others.join(' → ')}`,
    `${style.dim('On top')}     ${paintCard(top!, style)}${penalty > 0 ? `, with ${penalty} to draw` : ''}`,
    style.dim(`Your ${plural(you!.hand.length, 'card')}`),
    ...drawHand(you!.hand, style),
  ].join('\n');
}

export const drawNews = (text: string, style: TextStyle): string =>
  text.replace(A_CARD, (card) => paintCard(card, style));

export function drawScores({ players, points }: RoomView, style: TextStyle): string {
  const width = Math.max(...players.map(({ name }) => name.length));
  const rows = players.map(({ name, points, hand = [] }) => {
    const cards = hand.map((card) => paintCard(card, style)).join(', ');
    return `${name.padEnd(width)} ${`${points}`.padStart(5)}  ${cards}`.trimEnd();
  });
  return [style.bold(`Scores, playing to ${points}`), ...rows].join('\n');
}
