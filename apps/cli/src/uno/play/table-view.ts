import { COLOURS, type RoomView } from '@arbitro/domain-uno';
import type { TextStyle } from '../../host/terminal.js';
import { plural } from '../../messages.js';
import { drawCard } from '../draw-card.js';

/** Matches the end of a news line that names a card ("7 red") or a colour ("and calls red"). */
const CARD_AT_END = new RegExp(`(\\S+|and calls) (${COLOURS.join('|')})$`);

/** An opponent's number of cards is highlighted when it is this low. */
const FEW_CARDS = 2;

/**
 * Draws one line for each colour and one for the wild cards, so that even a large hand is short.
 */
function drawHand(hand: readonly string[], style: TextStyle): string[] {
  const cards = hand.map((card) => {
    const [face, colour = 'wild'] = card.split(' ');
    return { face, colour };
  });
  return [...COLOURS, 'wild' as const].flatMap((colour) => {
    const faces = cards.filter((card) => card.colour === colour).map(({ face }) => face);
    if (faces.length === 0) return [];
    const line = `  ${colour.padEnd(7)} ${faces.join('  ')}`;
    return style.bold(colour === 'wild' ? line : style[colour](line));
  });
}

/** The other players, in the order in which they play after the viewer. */
function opponentsInOrder({ players, direction, you }: RoomView): RoomView['players'] {
  const seat = players.findIndex(({ name }) => name === you!.name);
  const clockwise = [...players.slice(seat + 1), ...players.slice(0, seat)];
  return direction === 1 ? clockwise : clockwise.toReversed();
}

export const drawTopCard = ({ top, penalty }: RoomView, style: TextStyle): string =>
  `${style.dim('On top')}     ${drawCard(top!, style)}${penalty > 0 ? `, with ${penalty} to draw` : ''}`;

export function drawTable(view: RoomView, style: TextStyle): string {
  const { you } = view;
  const opponents = opponentsInOrder(view).map(({ name, cards, called }) => {
    const count = cards <= FEW_CARDS ? style.inverse(` ${cards} `) : cards;
    return `${name} ${count}${called ? ' UNO!' : ''}`;
  });
  return [
    `${style.dim('After you')}  ${opponents.join(' → ')}`,
    drawTopCard(view, style),
    style.dim(`Your ${plural(you!.hand.length, 'card')}`),
    ...drawHand(you!.hand, style),
  ].join('\n');
}

export const drawNews = (text: string, style: TextStyle): string =>
  text.replace(CARD_AT_END, (card) => drawCard(card, style));
