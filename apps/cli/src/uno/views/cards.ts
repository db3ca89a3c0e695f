import { COLOURS } from '@arbitro/domain-uno';
import type { TextStyle } from '../../host/terminal.js';

/** A card in its colour. It keeps its words, so it reads the same without colour. */
export function paintCard(card: string, style: TextStyle): string {
  const colour = COLOURS.find((each) => card.endsWith(each));
  return style.bold(colour ? style[colour](card) : card);
}
