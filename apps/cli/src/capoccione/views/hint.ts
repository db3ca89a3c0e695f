import type { Hint } from '@arbitro/domain-capoccione/coach';
import type { TextStyle } from '../../host/terminal.js';
import { plural } from '../../messages.js';
import { drawPegs } from './pegs.js';

export function drawHint(
  { bet, possible, expectedBets, isGamble }: Hint,
  style: TextStyle,
): string {
  const outlook = isGamble
    ? `one of ${possible} possible secrets; no win is sure in the bets left`
    : `${plural(possible, 'possible secret')}, ${expectedBets.toFixed(2)} bets to go on average`;
  return `Best bet: ${drawPegs(bet, style)} (${possible === 1 ? 'the only possible secret' : outlook})`;
}
