import type { GameView } from '@arbitro/domain-capoccione';
import type { Grade, Review, ReviewedBet } from '@arbitro/domain-capoccione/coach';
import type { TextStyle } from '../../host/terminal.js';
import { drawPegs } from './pegs.js';

const BAR_WIDTH = 10;
const GRADE_COLOURS = {
  best: 'green',
  good: 'green',
  inaccuracy: 'yellow',
  mistake: 'red',
  blunder: 'red',
} as const satisfies Record<Grade, keyof TextStyle>;

/** Under this, luck is not worth a word. */
const NOTABLE_LUCK = 0.15;

const signed = (value: number): string =>
  (value <= -0.005 ? '' : '+') + value.toFixed(2).replace('-0.00', '0.00');

/** On a logarithmic scale, since each bet divides the secrets. */
function drawBar(possible: number, all: number): string {
  const filled = 1 + Math.round((Math.log(possible) / Math.log(all)) * (BAR_WIDTH - 1));
  return '█'.repeat(filled).padEnd(BAR_WIDTH, '░');
}

type Way = Pick<GameView, 'dodging' | 'retriedFrom'>;

/** A reply is luck only if a hidden secret gave it. The kept ones of a second try may be dodges. */
function aboutReply({ luck }: ReviewedBet, number: number, way: Way): string {
  if (number < (way.retriedFrom ?? 0)) return ' A kept reply.';
  if (way.dodging) return luck <= -NOTABLE_LUCK ? ' Mastro dodged.' : '';
  if (Math.abs(luck) < NOTABLE_LUCK) return '';
  return luck > 0 ? ' A lucky reply.' : ' An unlucky reply.';
}

function namesOfLuck({ dodging, retriedFrom = 1 }: Way): { column: string; cause: string } {
  if (dodging) return { column: 'Dodge', cause: 'dodging' };
  return retriedFrom > 1
    ? { column: 'Reply', cause: 'the replies' }
    : { column: ' Luck', cause: 'luck' };
}

function aboutBet(bet: ReviewedBet): string {
  const { grade, bestBet } = bet.nearLimit ?? bet;
  const better = grade === 'best' ? 'No bet' : bestBet;
  const skill = `${better} was better${bet.nearLimit ? ', with so few bets left' : ''}.`;
  const ruledOut =
    bet.ruledOutBy === null ? '' : ` ${bet.sequence} could not win after reply ${bet.ruledOutBy}.`;
  return skill + ruledOut;
}

export function drawReview(
  { bets }: Review,
  average: number,
  style: TextStyle,
  way: Way = {},
): string {
  const { column, cause } = namesOfLuck(way);
  const { possibleBefore: all, sequence } = bets[0]!;
  const pegsWidth = sequence.length * (style.isColorSupported ? 3 : 1);
  const header = ` #  ${'Bet'.padEnd(pegsWidth)}  ${'Secrets still possible'.padEnd(23)}  Grade       Lost  ${column}`;
  const rows = bets.flatMap((bet, index) => {
    const { grade } = bet.nearLimit ?? bet;
    const cells = [
      `${index + 1}`.padStart(2),
      drawPegs(bet.sequence, style),
      `${style.cyan(drawBar(bet.possibleAfter, all))} ${`${bet.possibleBefore} → ${bet.possibleAfter}`.padEnd(12)}`,
      style[GRADE_COLOURS[grade]](grade.padEnd(10)),
      bet.betsLost.toFixed(2),
      signed(bet.luck),
    ];
    return [cells.join('  '), style.dim(`    ${aboutBet(bet)}${aboutReply(bet, index + 1, way)}`)];
  });
  const total = (key: 'betsLost' | 'luck'): number => bets.reduce((sum, bet) => sum + bet[key], 0);
  const luck = `${cause} ${total('luck') < 0 ? 'cost' : 'saved'} ${Math.abs(total('luck')).toFixed(2)}`;
  const summary = `Perfect play takes ${average.toFixed(2)} bets on average.\nAgainst perfect play, your choices cost ${total('betsLost').toFixed(2)} bets and ${luck}.`;
  return [style.bold(header), ...rows, '', summary].join('\n');
}
