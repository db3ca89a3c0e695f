import { COLOURS, type RoomView } from '@arbitro/domain-uno';
import type { Paint } from '../../host/terminal.js';
import { plural } from '../../messages.js';
import { paintCard } from './cards.js';

const A_CARD = new RegExp(`(\\S+|and calls) (${COLOURS.join('|')})$`);

/** A line a colour, so that even a large hand is short. */
function drawHand(hand: readonly string[], paint: Paint): string[] {
  return [...COLOURS, undefined].flatMap((colour) => {
    const faces = hand
      .map((card) => card.split(' '))
      .flatMap(([face, own]) => (own === colour ? face! : []));
    const line = `  ${(colour ?? 'wild').padEnd(7)} ${faces.join('  ')}`;
    return faces.length === 0 ? [] : paint.bold(colour ? paint[colour](line) : line);
  });
}

export function drawTable(
  { players, direction, top, penalty, you }: RoomView,
  paint: Paint,
): string {
  const seat = players.findIndex(({ name }) => name === you!.name);
  const others = players.slice(1).map((_, i) => {
    const { name, cards, called } = players.at((seat + (i + 1) * direction) % players.length)!;
    return `${name} ${cards <= 2 ? paint.inverse(` ${cards} `) : cards}${called ? ' UNO!' : ''}`;
  });
  return [
    `${paint.dim('After you')}  ${others.join(' → ')}`,
    `${paint.dim('On top')}     ${paintCard(top!, paint)}${penalty > 0 ? `, with ${penalty} to draw` : ''}`,
    paint.dim(`Your ${plural(you!.hand.length, 'card')}`),
    ...drawHand(you!.hand, paint),
  ].join('\n');
}

export const drawNews = (text: string, paint: Paint): string =>
  text.replace(A_CARD, (card) => paintCard(card, paint));

export function drawScores({ players, points }: RoomView, paint: Paint): string {
  const width = Math.max(...players.map(({ name }) => name.length));
  const rows = players.map(({ name, points, hand = [] }) => {
    const cards = hand.map((card) => paintCard(card, paint)).join(', ');
    return `${name.padEnd(width)} ${`${points}`.padStart(5)}  ${cards}`.trimEnd();
  });
  return [paint.bold(`Scores, playing to ${points}`), ...rows].join('\n');
}
