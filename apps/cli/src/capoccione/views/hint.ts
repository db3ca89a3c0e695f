import type { Hint } from '@arbitro/domain-capoccione/coach';
import type { Paint } from '../../host/terminal.js';
import { plural } from '../../messages.js';
import { drawPegs } from './pegs.js';

export function drawHint({ bet, possible, expectedBets }: Hint, paint: Paint): string {
  const outlook = `${plural(possible, 'possible secret')}, ${expectedBets.toFixed(2)} bets to go on average`;
  return `Best bet: ${drawPegs(bet, paint)} (${possible === 1 ? 'the only possible secret' : outlook})`;
}
