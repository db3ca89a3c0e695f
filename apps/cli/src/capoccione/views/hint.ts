import type { Hint } from '@arbitro/domain-capoccione/coach';
import type { TextStyle } from '../../host/terminal.js';
import { plural } from '../../messages.js';
import { drawPegs } from './pegs.js';

function describeChances({ possible, expectedBets, isGamble }: Hint): string {
  if (possible === 1) return 'the only possible secret';
  if (isGamble) return `one of ${possible} possible secrets; no win is sure in the bets left`;
  return `${plural(possible, 'possible secret')}, ${expectedBets.toFixed(2)} bets to go on average`;
}

export const drawHint = (hint: Hint, style: TextStyle): string =>
  `Best bet: ${drawPegs(hint.bet, style)} (${describeChances(hint)})`;
