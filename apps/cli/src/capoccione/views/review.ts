import type { Board, GameView } from '@arbitro/domain-capoccione';
import type { Grade, Review, ReviewedBet } from '@arbitro/domain-capoccione/coach';
import type { TextStyle } from '../../host/terminal.js';
import { padToWidth, widthOf } from '../../host/wrap-text.js';
import { drawPegs } from './pegs.js';

const BAR_WIDTH = 10;
/** The width of a cell such as "1024 → 405". */
const MIN_COUNTS_WIDTH = 12;
const GRADE_WIDTH = 10;
const GRADE_COLOURS = {
  best: 'green',
  good: 'green',
  inaccuracy: 'yellow',
  mistake: 'red',
  blunder: 'red',
} as const satisfies Record<Grade, keyof TextStyle>;

/** A reply gets a comment only if it saved or cost at least this many bets. */
const NOTABLE_LUCK = 0.15;

/**
 * A reply is called lucky or unlucky only if it came from a fixed secret. That is not so when
 * Mastro dodges, and a retried game may have kept replies from a game in which Mastro dodged.
 */
export type Variant = Pick<GameView, 'dodging' | 'retriedFrom'>;

/** A review, with what is needed to explain it. */
interface ReviewOnBoard extends Review {
  readonly board: Board;
  /** How many bets the coach takes on this board, on average. */
  readonly averageBets: number;
}

const countsOf = (bet: ReviewedBet): string => `${bet.possibleBefore} → ${bet.possibleAfter}`;

/** The first bet has the largest counts. */
const countsWidth = ({ bets }: Review): number =>
  Math.max(MIN_COUNTS_WIDTH, countsOf(bets[0]!).length);

export function drawReview(review: ReviewOnBoard, style: TextStyle, variant: Variant = {}): string {
  const drawnBets = review.bets.map(({ sequence }) => drawPegs(sequence, review.board, style));
  const betWidth = drawnBets.reduce((width, bet) => Math.max(width, widthOf(bet)), 'Bet'.length);
  const { heading, noun } = wordsForLuck(variant);
  const header = [
    ' #',
    'Bet'.padEnd(betWidth),
    'Secrets still possible'.padEnd(BAR_WIDTH + 1 + countsWidth(review)),
    'Grade'.padEnd(GRADE_WIDTH),
    'Lost',
    heading,
  ].join('  ');
  const rows = review.bets.flatMap((bet, index) => [
    [
      `${index + 1}`.padStart(2),
      padToWidth(drawnBets[index]!, betWidth),
      ...drawFigures(bet, review, style),
    ].join('  '),
    style.dim(`    ${commentOnBet(bet)}${commentOnReply(bet, index + 1, variant)}`),
  ]);
  return [style.bold(header), ...rows, '', ...summaryLines(review, noun)].join('\n');
}

/** The cells of a row that follow the bet. */
function drawFigures(bet: ReviewedBet, review: Review, style: TextStyle): string[] {
  const { grade } = bet.nearLimit ?? bet;
  const allSecrets = review.bets[0]!.possibleBefore;
  const bar = style.cyan(drawBar(bet.possibleAfter, allSecrets));
  const counts = countsOf(bet).padEnd(countsWidth(review));
  return [
    `${bar} ${counts}`,
    style[GRADE_COLOURS[grade]](grade.padEnd(GRADE_WIDTH)),
    bet.betsLost.toFixed(2),
    formatWithSign(bet.luck),
  ];
}

/** The scale is logarithmic, because each bet divides the number of possible secrets. */
function drawBar(possible: number, allSecrets: number): string {
  const filled = 1 + Math.round((Math.log(possible) / Math.log(allSecrets)) * (BAR_WIDTH - 1));
  return '█'.repeat(filled).padEnd(BAR_WIDTH, '░');
}

function formatWithSign(value: number): string {
  const text = value.toFixed(2);
  if (text === '-0.00') return '+0.00';
  return value < 0 ? text : `+${text}`;
}

function commentOnBet(bet: ReviewedBet): string {
  const { grade, bestBet } = bet.nearLimit ?? bet;
  const betterBet = grade === 'best' ? 'No bet' : bestBet;
  const verb = bet.isEstimate ? 'is estimated to be' : 'was';
  const comparison = `${betterBet} ${verb} better${bet.nearLimit ? ', with so few bets left' : ''}.`;
  if (bet.ruledOutBy === null) return comparison;
  return `${comparison} ${bet.sequence} could not win after reply ${bet.ruledOutBy}.`;
}

function commentOnReply({ luck }: ReviewedBet, number: number, variant: Variant): string {
  const { dodging, retriedFrom = 1 } = variant;
  if (number < retriedFrom) return ' A kept reply.';
  if (dodging) return luck <= -NOTABLE_LUCK ? ' Mastro dodged.' : '';
  if (Math.abs(luck) < NOTABLE_LUCK) return '';
  return luck > 0 ? ' A lucky reply.' : ' An unlucky reply.';
}

/** The heading of the last column, and the noun that the summary uses for it. */
function wordsForLuck({ dodging, retriedFrom = 1 }: Variant): { heading: string; noun: string } {
  if (dodging) return { heading: 'Dodge', noun: 'dodging' };
  if (retriedFrom > 1) return { heading: 'Reply', noun: 'the replies' };
  return { heading: ' Luck', noun: 'luck' };
}

function summaryLines({ bets, averageBets }: ReviewOnBoard, luckNoun: string): string[] {
  const betsLost = bets.reduce((sum, bet) => sum + bet.betsLost, 0);
  const luck = bets.reduce((sum, bet) => sum + bet.luck, 0);
  const effectOfLuck = `${luckNoun} ${luck < 0 ? 'cost' : 'saved'} ${Math.abs(luck).toFixed(2)}`;
  const costs = `your choices cost ${betsLost.toFixed(2)} bets and ${effectOfLuck}`;
  if (bets.some(({ isEstimate }) => isEstimate)) {
    return [
      `The coach takes about ${averageBets.toFixed(2)} bets on average.`,
      `Against the coach, ${costs}.`,
      'These figures are estimates. The numbers of possible secrets are exact.',
    ];
  }
  return [
    `Perfect play takes ${averageBets.toFixed(2)} bets on average.`,
    `Against perfect play, ${costs}.`,
  ];
}
