import type { RoomView } from '@arbitro/domain-uno';
import type { TextStyle } from '../../host/terminal.js';
import { padToWidth, widthOf } from '../../host/wrap-text.js';
import { drawCard } from '../draw-card.js';

/** It joins a card's face to its colour, so that a long hand is wrapped only between cards. */
const NO_BREAK_SPACE = '\u00a0';

/** Each player's points, and the cards that were left in their hand. */
export function drawScores({ players, points: target }: RoomView, style: TextStyle): string {
  const nameWidth = Math.max(...players.map(({ name }) => widthOf(name)));
  const rows = players.map(({ name, points, hand = [] }) => {
    const cards = hand.map((card) => drawCard(card.replace(' ', NO_BREAK_SPACE), style)).join(', ');
    return `${padToWidth(name, nameWidth)} ${`${points}`.padStart(5)}  ${cards}`.trimEnd();
  });
  return [style.bold(`Scores, playing to ${target}`), ...rows].join('\n');
}
