import { markBet, type Clue } from '../game/marks.js';
import type { Sequence } from '../game/sequence.js';
import type { Codes } from './codes.js';
import { learn, noKnowledge, type Knowledge } from './deduction.js';
import { GRADE_THRESHOLDS, gradeOf, type Grade } from './grade.js';
import type { Advice, Loss, Planner } from './planner.js';
import { replyNumber, type Code } from './solver/code-space.js';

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
  /**
   * Present when the exact search would take too long. `bestBet`, `betsLost`, `luck` and `grade` are
   * then estimates. The counts of secrets are always exact.
   */
  readonly isEstimate?: true;
}

/** The coach's judgement of each bet of a game. */
export interface Review {
  readonly bets: readonly ReviewedBet[];
  /**
   * The bets that the coach expects a whole game to take. It is an estimate if the first bet's
   * figures are. It is absent on the kata's two boards, where `averageBets(mode)` gives it.
   */
  readonly averageBets?: number;
}

/** What the coach knows between two bets. */
interface Analysis {
  readonly known: Knowledge;
  /** The coach's bet when there is no limit on bets. */
  readonly best: Advice;
  /** A cache of each bet's loss, because a long game repeats the same bets. */
  readonly lossByBet: Map<Code, Loss>;
}

const expectedBets = ({ known, best }: Analysis): number => best.total / known.secrets.length;

/** Reviews the games of one board. */
export class Reviewer {
  constructor(
    private readonly codes: Codes,
    private readonly planner: Planner,
    /** It is Infinity when there is no limit. */
    private readonly maxBets: number,
  ) {}

  /** Reviews bets that have already been parsed and checked. */
  review(secret: Sequence, sequences: readonly Sequence[]): Required<Review> {
    const { codes } = this;
    const start = this.analyse(noKnowledge(codes.space));
    const bets: ReviewedBet[] = [];
    let before = start;

    for (const [index, sequence] of sequences.entries()) {
      const bet = codes.toCode(sequence);
      const clue = { sequence, ...markBet(secret, sequence) };
      const known = learn(codes.space, before.known, { ...clue, bet, number: index + 1 });
      // In a long game, most replies rule nothing out. They leave the analysis as it is.
      const after = known === before.known ? before : this.analyse(known);
      const possibleBefore = before.known.secrets.length;

      const loss = this.lossOf(bet, before);
      const betsLost = loss.total / possibleBefore;
      // The bets still expected after this one: first over all its replies, then for the real reply.
      const expectedBeforeReply =
        (before.best.total + loss.total - possibleBefore) / possibleBefore;
      const expectedAfterReply = sequence === secret ? 0 : expectedBets(after);
      const ruledOutBy = this.firstClueAgainst(bet, before.known);
      const isEstimate = before.best.isEstimate ?? loss.isEstimate ?? after.best.isEstimate;
      const nearLimit = isEstimate
        ? undefined
        : this.judgeNearLimit(before, bet, betsLost, this.maxBets - index);
      bets.push({
        ...clue,
        possibleBefore,
        possibleAfter: known.secrets.length,
        couldWin: ruledOutBy === null,
        ruledOutBy,
        bestBet: codes.toSequence(before.best.bet),
        betsLost,
        luck: expectedBeforeReply - expectedAfterReply,
        grade: gradeOf(betsLost),
        ...(nearLimit && { nearLimit }),
        ...(isEstimate && { isEstimate }),
      });
      before = after;
    }
    return { bets, averageBets: expectedBets(start) };
  }

  private analyse(known: Knowledge): Analysis {
    return { known, best: this.planner.advise(known), lossByBet: new Map() };
  }

  private lossOf(bet: Code, { known, best, lossByBet }: Analysis): Loss {
    const loss = lossByBet.get(bet) ?? this.planner.lossOf(bet, known, best);
    lossByBet.set(bet, loss);
    return loss;
  }

  /** The number of the first clue which shows that this bet is not the secret. */
  private firstClueAgainst(bet: Code, { informativeClues }: Knowledge): number | null {
    const against = informativeClues.find(
      (clue) =>
        this.codes.space.reply(clue.bet, bet) !== replyNumber(clue.beccati, clue.quasiBeccati),
    );
    return against?.number ?? null;
  }

  /** Judges the bet again if the plan that is best on average might not win in the bets left. */
  private judgeNearLimit(
    { known, best }: Analysis,
    bet: Code,
    betsLost: number,
    betsLeft: number,
  ): ReviewedBet['nearLimit'] {
    const isPastLimit = betsLeft < 1;
    if (isPastLimit || best.isEstimate || best.worstCase <= betsLeft) return undefined;
    const plan = this.planner.exactPlan(known, betsLeft);
    if (!plan) return undefined;
    const bestBet = this.codes.toSequence(plan.bet);
    // With the last bet, all possible secrets are equally good.
    const wasBest = betsLeft === 1 ? known.secrets.includes(bet) : bet === plan.bet;
    if (wasBest) return { bestBet, grade: 'best' };
    // A bet that risks losing the game is at least an inaccuracy, however quick it is on average.
    return { bestBet, grade: gradeOf(Math.max(betsLost, GRADE_THRESHOLDS.inaccuracy)) };
  }
}
