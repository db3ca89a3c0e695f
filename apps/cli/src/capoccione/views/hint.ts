import type { Board, Sequence } from '@arbitro/domain-capoccione';
import type { Hint } from '@arbitro/domain-capoccione/coach';
import type { TextStyle } from '../../host/terminal.js';
import { plural } from '../../messages.js';
import { drawPegs } from './pegs.js';

const SECRETS_IN_ROW = 10;

function describeChances({ possible, expectedBets, isGamble, isEstimate }: Hint): string {
  if (possible === 1) return 'the only possible secret';
  const secrets = plural(possible, 'possible secret');
  if (isGamble) return `one of ${secrets}; no win is sure in the bets left`;
  return isEstimate ? secrets : `${secrets}, ${expectedBets.toFixed(2)} bets to go on average`;
}

export function drawHint(hint: Hint, board: Board, style: TextStyle): string {
  const text = `Best bet: ${drawPegs(hint.bet, board, style)} (${describeChances(hint)})`;
  if (!hint.isEstimate) return text;
  return `${text}\nThis is an estimate, with about ${hint.expectedBets.toFixed(1)} bets to go on average.`;
}

/** Lists the possible secrets. There may be more of them than the list holds. */
export function drawSecrets(secrets: readonly Sequence[], possible: number): string {
  if (possible === 1) return `The only possible secret is ${secrets[0]}.`;
  const which = secrets.length < possible ? `first ${secrets.length} of ` : '';
  const lines = [`The ${which}${plural(possible, 'possible secret')}:`];
  for (let start = 0; start < secrets.length; start += SECRETS_IN_ROW)
    lines.push(secrets.slice(start, start + SECRETS_IN_ROW).join(' '));
  return lines.join('\n');
}
