import type { GameView } from '@arbitro/domain-capoccione';
import type { Grade, Review, ReviewedBet } from '@arbitro/domain-capoccione/coach';
import type { TextStyle } from '../../host/terminal.js';
import { drawPegs, pegWidth } from './pegs.js';

const BAR_WIDTH = 10;
/** The width of a cell such as "1024 → 405". */
const COUNTS_WIDTH = 12;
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
type Variant = Pick<GameView, 'dodging' | 'retriedFrom'>;

export function drawReview(
  { bets }: Review,
  averageBets: number,
  style: TextStyle,
  variant: Variant = {},
): string {
  const { heading, noun } = wordsForLuck(variant);
  const { possibleBefore: allSecrets, sequence } = bets[0]!;
  const header = [
    ' #',
    'Bet'.padEnd(sequence.length * pegWidth(style)),
    'Secrets still possible'.padEnd(BAR_WIDTH + 1 + COUNTS_WIDTH),
    'Grade'.padEnd(GRADE_WIDTH),
    'Lost',
    heading,
  ].join('  ');
  const rows = bets.flatMap((bet, index) => [
    drawBetRow(bet, index + 1, allSecrets, style),
    style.dim(`    ${commentOnBet(bet)}${commentOnReply(bet, index + 1, variant)}`),
  ]);
  return [style.bold(header), ...rows, '', ...summaryLines(bets, averageBets, noun)].join('\n');
}

function drawBetRow(
  bet: ReviewedBet,
  number: number,
  allSecrets: number,
  style: TextStyle,
): string {
  const { grade } = bet.nearLimit ?? bet;
  const bar = style.cyan(drawBar(bet.possibleAfter, allSecrets));
  const counts = `${bet.possibleBefore} → ${bet.possibleAfter}`.padEnd(COUNTS_WIDTH);
  return [
    `${number}`.padStart(2),
    drawPegs(bet.sequence, style),
    `${bar} ${counts}`,
    style[GRADE_COLOURS[grade]](grade.padEnd(GRADE_WIDTH)),
    bet.betsLost.toFixed(2),
    formatWithSign(bet.luck),
  ].join('  ');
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
  const comparison = `${betterBet} was better${bet.nearLimit ? ', with so few bets left' : ''}.`;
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

function summaryLines(
  bets: readonly ReviewedBet[],
  averageBets: number,
  luckNoun: string,
): string[] {
  const betsLost = bets.reduce((sum, bet) => sum + bet.betsLost, 0);
  const luck = bets.reduce((sum, bet) => sum + bet.luck, 0);
  const effectOfLuck = `${luckNoun} ${luck < 0 ? 'cost' : 'saved'} ${Math.abs(luck).toFixed(2)}`;
  return [
    `Perfect play takes ${averageBets.toFixed(2)} bets on average.`,
    `Against perfect play, your choices cost ${betsLost.toFixed(2)} bets and ${effectOfLuck}.`,
  ];
}
