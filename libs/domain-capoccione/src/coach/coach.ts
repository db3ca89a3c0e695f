import type { Clue } from '../game/marks.js';
import { checkMode, MODES, type Mode } from '../game/mode.js';
import { parseSequence, type Sequence } from '../game/sequence.js';
import { ok, refuse, type Result } from '../result.js';
import { possibleSecrets } from './deduction.js';
import { Planner } from './planner.js';
import { reviewBets, type Review } from './review.js';

/** The best bet in a position. */
export interface Hint {
  /** The best bet is not always one of the possible secrets. */
  readonly bet: Sequence;
  /** How many secrets are still possible. */
  readonly possible: number;
  /** The expected number of bets to finish, including this one and the winning one. */
  readonly expectedBets: number;
  /**
   * Present when no strategy is sure to win in the bets left. The bet is then a possible secret.
   */
  readonly isGamble?: true;
}

/**
 * Plays one mode perfectly. Reuse one coach for many questions, because it caches its work. The
 * size of that cache is limited.
 */
export class Coach {
  private readonly length: number;
  private readonly planner: Planner;

  /** Throws a RangeError for an unknown mode. */
  constructor(readonly mode: Mode = 'partita') {
    const checked = checkMode(mode);
    if (!checked.ok) throw new RangeError(checked.refusal.message);
    this.length = MODES[mode].length;
    this.planner = new Planner(mode);
  }

  /** The best bet after these bets and their marks. The coach does not know the secret. */
  hint(clues: readonly Clue[]): Result<Hint> {
    const bets = this.parseBets(clues.map(({ sequence }) => sequence));
    if (!bets.ok) return bets;
    const parsedClues = clues.map((clue, i) => ({ ...clue, sequence: bets.value[i]! }));
    const secrets = possibleSecrets(this.planner.table, parsedClues);
    if (!secrets.ok) return secrets;

    const winIndex = clues.findIndex(({ beccati }) => beccati === this.length);
    if (winIndex >= 0)
      return refuse('game-over', `bet ${winIndex + 1} (${bets.value[winIndex]}) won the game`);
    const betsLeft = this.planner.betsLeft(clues.length);
    if (betsLeft <= 0) return refuse('game-over', 'the game is over: no bet is left');

    const { bet, total, worstCase } = this.planner.bestPlan(secrets.value, betsLeft);
    const possible = secrets.value.length;
    return ok({
      bet,
      possible,
      expectedBets: total / possible,
      ...(worstCase > betsLeft && { isGamble: true }),
    });
  }

  /**
   * Reviews a game of any length, finished or not. Each bet is judged only by what the player could
   * know when they made it.
   */
  review(secret: string, sequences: readonly string[]): Result<Review> {
    const parsed = parseSequence(secret, this.length);
    if (!parsed.ok) return refuse(parsed.refusal.code, `the secret: ${parsed.refusal.message}`);
    const bets = this.parseBets(sequences);
    if (!bets.ok) return bets;
    const winNumber = bets.value.indexOf(parsed.value) + 1;
    const hasBetAfterWin = winNumber > 0 && winNumber < sequences.length;
    if (hasBetAfterWin)
      return refuse('game-over', `bet ${winNumber + 1} comes after bet ${winNumber} won the game`);
    return ok(reviewBets(this.planner, parsed.value, bets.value));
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
