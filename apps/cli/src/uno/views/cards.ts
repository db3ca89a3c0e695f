import { COLOURS } from '@arbitro/domain-uno';
import type { Paint } from '../../host/terminal.js';

/** A card in its colour. It keeps its words, so it reads the same without colour. */
export function paintCard(card: string, paint: Paint): string {
  const colour = COLOURS.find((each) => card.endsWith(each));
  return paint.bold(colour ? paint[colour](card) : card);
}
