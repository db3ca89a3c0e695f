import { betsLeftAfter } from '../game/game.js';
import { markBet, type Clue } from '../game/marks.js';
import { checkMode, MODES, type Mode } from '../game/mode.js';
import { COLOURS, parseSequence, type Sequence } from '../game/sequence.js';
import { ok, refuse, type Result } from '../result.js';
import { narrow, possibleSecrets, type NumberedClue } from './deduction.js';
import { gradeOf, INACCURACY, type Grade } from './grade.js';
import { toCode, toSequence } from './notation.js';
import { OPENING_BOOK } from './opening-book.js';
import type { Code } from './solver/reply-table.js';
import { Solver, type Plan } from './solver/solver.js';

/** The best bet in a position. */
export interface Hint {
  /** It need not be a possible secret. */
  readonly bet: Sequence;
  /** How many secrets are still possible. */
  readonly possible: number;
  /** The expected number of bets to finish, this one and the winning one included. */
  readonly expectedBets: number;
  /** Present when no win is sure in the bets left. The bet is then a possible secret. */
  readonly isGamble?: true;
}

/** One bet of a game, with its skill told from its luck. */
export interface ReviewedBet extends Clue {
  readonly possibleBefore: number;
  readonly possibleAfter: number;
  readonly couldWin: boolean;
  /** The number, from 1, of the first bet whose reply ruled this one out; null if it could win. */
  readonly ruledOutBy: number | null;
  readonly bestBet: Sequence;
  /** Expected bets with this bet, minus with the best. */
  readonly betsLost: number;
  /** Expected bets with this bet, minus one, minus expected bets after the reply that came. */
  readonly luck: number;
  readonly grade: Grade;
  /** Present when the bets left changed what was best. The other fields ignore that limit. */
  readonly nearLimit?: { readonly bestBet: Sequence; readonly grade: Grade };
}

/** A game, bet by bet. */
export interface Review {
  readonly bets: readonly ReviewedBet[];
}

type Best = Omit<Plan, 'bet'> & { readonly bet: Sequence };

/** The number of the first clue that a sequence does not fit. */
function ruledOutBy(sequence: Sequence, clues: readonly NumberedClue[]): number | null {
  const against = clues.find((clue) => {
    const marks = markBet(sequence, clue.sequence);
    return marks.beccati !== clue.beccati || marks.quasiBeccati !== clue.quasiBeccati;
  });
  return against?.number ?? null;
}

/** Plays one mode perfectly. Keep one for many questions: it remembers its work, within a bound. */
export class Coach {
  private readonly length: number;
  private readonly solver: Solver;

  /** Throws a RangeError for an unknown mode. */
  constructor(readonly mode: Mode = 'partita') {
    const known = checkMode(mode);
    if (!known.ok) throw new RangeError(known.refusal.message);
    this.length = MODES[mode].length;
    this.solver = new Solver(this.length, COLOURS.length);
  }

  /** The best bet after these bets and marks. It never sees the secret. */
  hint(clues: readonly Clue[]): Result<Hint> {
    const bets = this.parseBets(clues.map(({ sequence }) => sequence));
    if (!bets.ok) return bets;
    const plain = clues.map((clue, i) => ({ ...clue, sequence: bets.value[i]! }));
    const secrets = possibleSecrets(this.solver.table, plain);
    if (!secrets.ok) return secrets;

    const won = clues.findIndex(({ beccati }) => beccati === this.length);
    if (won >= 0) return refuse('game-over', `bet ${won + 1} (${bets.value[won]}) won the game`);
    const betsLeft = betsLeftAfter(this.mode, clues.length) ?? Infinity;
    if (betsLeft <= 0) return refuse('game-over', 'the game is over: no bet is left');

    const { bet, total, worstCase } = this.best(secrets.value, betsLeft);
    const possible = secrets.value.length;
    return ok({
      bet,
      possible,
      expectedBets: total / possible,
      ...(worstCase > betsLeft && { isGamble: true }),
    });
  }

  /** Reviews a game, finished or not, with no limit on bets. Each bet is judged without hindsight. */
  review(secret: string, sequences: readonly string[]): Result<Review> {
    const parsed = parseSequence(secret, this.length);
    if (!parsed.ok) return refuse(parsed.refusal.code, `the secret: ${parsed.refusal.message}`);
    const bets = this.parseBets(sequences);
    if (!bets.ok) return bets;
    const won = bets.value.indexOf(parsed.value) + 1;
    if (won > 0 && won < sequences.length) {
      return refuse('game-over', `bet ${won + 1} comes after bet ${won} won the game`);
    }

    const reviewed: ReviewedBet[] = [];
    // Few replies of a long game rule anything out, and between them the position stands still.
    const telling: NumberedClue[] = [];
    const totals = new Map<Sequence, number>();
    let before = this.solver.table.everyCode();
    let best = this.best(before);
    for (const sequence of bets.value) {
      const clue = { sequence, ...markBet(parsed.value, sequence) };
      const after = narrow(this.solver.table, before, clue);
      const next = after.length < before.length ? this.best(after) : best;
      const total =
        totals.get(sequence) ??
        (sequence === best.bet ? best.total : this.solver.totalAfter(before, toCode(sequence)));
      totals.set(sequence, total);
      const expectedAfter = sequence === parsed.value ? 0 : next.total / after.length;
      const betsLost = (total - best.total) / before.length;
      const ruledOut = ruledOutBy(sequence, telling);
      reviewed.push({
        ...clue,
        possibleBefore: before.length,
        possibleAfter: after.length,
        couldWin: ruledOut === null,
        ruledOutBy: ruledOut,
        bestBet: best.bet,
        betsLost,
        luck: (total - before.length) / before.length - expectedAfter,
        grade: gradeOf(betsLost),
        ...this.nearLimit(before, best, { sequence, betsLost }, reviewed.length),
      });
      if (after.length === before.length) continue;
      telling.push({ ...clue, number: reviewed.length });
      totals.clear();
      [before, best] = [after, next];
    }
    return ok({ bets: reviewed });
  }

  private nearLimit(
    secrets: readonly Code[],
    free: Best,
    { sequence, betsLost }: Pick<ReviewedBet, 'sequence' | 'betsLost'>,
    made: number,
  ): Pick<ReviewedBet, 'nearLimit'> {
    const betsLeft = betsLeftAfter(this.mode, made) ?? Infinity;
    if (betsLeft < 1 || free.worstCase <= betsLeft) return {};
    const bestBet = this.best(secrets, betsLeft).bet;
    // With the last bet, every possible secret is as good as another.
    const wasBest = betsLeft === 1 ? secrets.includes(toCode(sequence)) : sequence === bestBet;
    // A bet that needs more bets than are left is no good one, however quick on average.
    const otherwise = gradeOf(Math.max(betsLost, INACCURACY));
    return { nearLimit: { bestBet, grade: wasBest ? 'best' : otherwise } };
  }

  private best(secrets: readonly Code[], betsLeft = Infinity): Best {
    // No limit is near at the first bet.
    if (secrets.length === this.solver.table.size)
      return { ...OPENING_BOOK[this.mode], worstCase: 0 };
    const plan = this.solver.plan(secrets, betsLeft);
    return { ...plan, bet: toSequence(plan.bet, this.length) };
  }

  private parseBets(sequences: readonly string[]): Result<Sequence[]> {
    const bets: Sequence[] = [];
    for (const sequence of sequences) {
      const bet = parseSequence(sequence, this.length);
      if (!bet.ok)
        return refuse(bet.refusal.code, `bet ${bets.length + 1}: ${bet.refusal.message}`);
      bets.push(bet.value);
    }
    return ok(bets);
  }
}
