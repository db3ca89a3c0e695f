import { COLOURS } from '@arbitro/domain-uno';
import type { TextStyle } from '../host/terminal.js';

/**
 * Draws a card, such as "7 red", in its colour. The words stay, so it is also clear without
 * colours.
 */
export function drawCard(card: string, style: TextStyle): string {
  const colour = COLOURS.find((name) => card.endsWith(name));
  return style.bold(colour ? style[colour](card) : card);
}
