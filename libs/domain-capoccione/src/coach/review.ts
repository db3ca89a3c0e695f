import { markBet, type Clue } from '../game/marks.js';
import type { Sequence } from '../game/sequence.js';
import { toCode } from './codes.js';
import { filterByClue, type NumberedClue } from './deduction.js';
import { GRADE_THRESHOLDS, gradeOf, type Grade } from './grade.js';
import type { Planner, SequencePlan } from './planner.js';
import type { Code } from './solver/reply-table.js';

/** One bet of a reviewed game. `betsLost` measures the player's choice, and `luck` the reply. */
export interface ReviewedBet extends Clue {
  /** The number of secrets that were possible before the bet. */
  readonly possibleBefore: number;
  /** The number of secrets that were possible after its reply. */
  readonly possibleAfter: number;
  /** Whether the bet was one of the possible secrets. */
  readonly couldWin: boolean;
  /** The number, from 1, of the first bet whose reply ruled this one out. Null if it could win. */
  readonly ruledOutBy: number | null;
  readonly bestBet: Sequence;
  /** How many more bets the game takes on average with this bet than with the best one. */
  readonly betsLost: number;
  /**
   * How many bets the reply saved, compared with the average reply to this bet. It is negative for
   * an unlucky reply.
   */
  readonly luck: number;
  readonly grade: Grade;
  /**
   * Present when so few bets were left that the limit changed what was best. The other fields
   * ignore the limit on bets.
   */
  readonly nearLimit?: { readonly bestBet: Sequence; readonly grade: Grade };
}

/** The coach's judgement of each bet of a game. */
export interface Review {
  readonly bets: readonly ReviewedBet[];
}

/** What the coach knows between two bets. */
interface Analysis {
  readonly secrets: readonly Code[];
  /** The best plan when there is no limit on bets. */
  readonly best: SequencePlan;
  /** A cache of the total with each bet, because a long game repeats the same bets. */
  readonly totalByBet: Map<Sequence, number>;
}

/** Reviews bets that have already been parsed and checked. */
export function reviewBets(planner: Planner, secret: Sequence, bets: readonly Sequence[]): Review {
  const reviewed: ReviewedBet[] = [];
  // In a long game, most replies rule nothing out. They leave the analysis as it is.
  const informativeClues: NumberedClue[] = [];
  let before = analyse(planner, planner.table.everyCode());

  for (const [index, sequence] of bets.entries()) {
    const clue = { sequence, ...markBet(secret, sequence) };
    const remaining = filterByClue(planner.table, before.secrets, clue);
    const possibleBefore = before.secrets.length;
    const possibleAfter = remaining.length;
    const isInformative = possibleAfter < possibleBefore;
    const after = isInformative ? analyse(planner, remaining) : before;

    const total = totalWithBet(planner, before, sequence);
    const betsLost = (total - before.best.total) / possibleBefore;
    // The bets still expected after this one: first over all its replies, then for the real reply.
    const expectedBeforeReply = (total - possibleBefore) / possibleBefore;
    const expectedAfterReply = sequence === secret ? 0 : after.best.total / possibleAfter;
    const ruledOutBy = firstClueAgainst(sequence, informativeClues)?.number ?? null;
    const nearLimit = judgeNearLimit(planner, before, sequence, betsLost, planner.betsLeft(index));
    reviewed.push({
      ...clue,
      possibleBefore,
      possibleAfter,
      couldWin: ruledOutBy === null,
      ruledOutBy,
      bestBet: before.best.bet,
      betsLost,
      luck: expectedBeforeReply - expectedAfterReply,
      grade: gradeOf(betsLost),
      ...(nearLimit && { nearLimit }),
    });

    if (isInformative) informativeClues.push({ ...clue, number: index + 1 });
    before = after;
  }
  return { bets: reviewed };
}

function analyse(planner: Planner, secrets: readonly Code[]): Analysis {
  const best = planner.bestPlan(secrets);
  return { secrets, best, totalByBet: new Map([[best.bet, best.total]]) };
}

function totalWithBet(planner: Planner, { secrets, totalByBet }: Analysis, bet: Sequence): number {
  const total = totalByBet.get(bet) ?? planner.totalStartingWith(secrets, bet);
  totalByBet.set(bet, total);
  return total;
}

/** The first clue which shows that this sequence is not the secret. */
function firstClueAgainst(
  sequence: Sequence,
  clues: readonly NumberedClue[],
): NumberedClue | undefined {
  return clues.find((clue) => {
    const marks = markBet(sequence, clue.sequence);
    return marks.beccati !== clue.beccati || marks.quasiBeccati !== clue.quasiBeccati;
  });
}

/** Judges the bet again if the plan that is best on average might not win in the bets left. */
function judgeNearLimit(
  planner: Planner,
  { secrets, best }: Analysis,
  bet: Sequence,
  betsLost: number,
  betsLeft: number,
): ReviewedBet['nearLimit'] {
  const isPastLimit = betsLeft < 1;
  if (isPastLimit || best.worstCase <= betsLeft) return undefined;
  const bestBet = planner.bestPlan(secrets, betsLeft).bet;
  // With the last bet, all possible secrets are equally good.
  const wasBest = betsLeft === 1 ? secrets.includes(toCode(bet)) : bet === bestBet;
  if (wasBest) return { bestBet, grade: 'best' };
  // A bet that risks losing the game is at least an inaccuracy, however quick it is on average.
  return { bestBet, grade: gradeOf(Math.max(betsLost, GRADE_THRESHOLDS.inaccuracy)) };
}
