import type { Grade, Review, ReviewedBet } from '@arbitro/domain-capoccione/coach';
import type { Paint } from '../../host/terminal.js';
import { drawPegs } from './pegs.js';

const BAR_WIDTH = 10;
const GRADE_COLOURS = {
  best: 'green',
  good: 'green',
  inaccuracy: 'yellow',
  mistake: 'red',
  blunder: 'red',
} as const satisfies Record<Grade, keyof Paint>;

/** Under this, luck is not worth a word. */
const NOTABLE_LUCK = 0.15;

const signed = (value: number): string =>
  (value <= -0.005 ? '' : '+') + value.toFixed(2).replace('-0.00', '0.00');

/** On a logarithmic scale, since each bet divides the secrets. */
function drawBar(possible: number, all: number): string {
  const filled = 1 + Math.round((Math.log(possible) / Math.log(all)) * (BAR_WIDTH - 1));
  return '█'.repeat(filled).padEnd(BAR_WIDTH, '░');
}

function inWords(bet: ReviewedBet): string {
  const { grade, bestBet } = bet.nearLimit ?? bet;
  const better = grade === 'best' ? 'No bet' : bestBet;
  const skill = `${better} was better${bet.nearLimit ? ', with so few bets left' : ''}.`;
  const ruledOut =
    bet.ruledOutBy === null ? '' : ` ${bet.sequence} could not win after reply ${bet.ruledOutBy}.`;
  if (Math.abs(bet.luck) < NOTABLE_LUCK) return skill + ruledOut;
  return `${skill}${ruledOut} ${bet.luck > 0 ? 'A lucky' : 'An unlucky'} reply.`;
}

export function drawReview({ bets }: Review, average: number, paint: Paint): string {
  const { possibleBefore: all, sequence } = bets[0]!;
  const pegsWidth = sequence.length * (paint.isColorSupported ? 3 : 1);
  const header = ` #  ${'Bet'.padEnd(pegsWidth)}  ${'Secrets still possible'.padEnd(23)}  Grade       Lost   Luck`;
  const rows = bets.flatMap((bet, index) => {
    const { grade } = bet.nearLimit ?? bet;
    const cells = [
      `${index + 1}`.padStart(2),
      drawPegs(bet.sequence, paint),
      `${paint.cyan(drawBar(bet.possibleAfter, all))} ${`${bet.possibleBefore} → ${bet.possibleAfter}`.padEnd(12)}`,
      paint[GRADE_COLOURS[grade]](grade.padEnd(10)),
      bet.betsLost.toFixed(2),
      signed(bet.luck),
    ];
    return [cells.join('  '), paint.dim(`    ${inWords(bet)}`)];
  });
  const total = (key: 'betsLost' | 'luck'): number => bets.reduce((sum, bet) => sum + bet[key], 0);
  const luck = `luck ${total('luck') < 0 ? 'cost' : 'saved'} ${Math.abs(total('luck')).toFixed(2)}`;
  const summary = `Perfect play takes ${average.toFixed(2)} bets on average.\nAgainst perfect play, your choices cost ${total('betsLost').toFixed(2)} bets and ${luck}.`;
  return [paint.bold(header), ...rows, '', summary].join('\n');
}
