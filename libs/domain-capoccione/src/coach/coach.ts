import { isSameBoard, type Board } from '../game/boards/board.js';
import { defineBoard } from '../game/boards/define-board.js';
import { BOARDS } from '../game/boards/named-boards.js';
import type { Clue } from '../game/marks.js';
import { checkMode, type Mode } from '../game/mode.js';
import { parseSequence, type Sequence } from '../game/sequence.js';
import { ok, refuse, type Result } from '../result.js';
import { Codes } from './codes.js';
import { deduce, findConflictingClues, refuseConflict, type Knowledge } from './deduction.js';
import { Planner } from './planner.js';
import { Reviewer, type Review } from './review.js';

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
  /**
   * Present when the exact search would take too long. The bet is then strong but may not be the
   * best, `expectedBets` is an estimate, and no win is promised. `possible` is always exact.
   */
  readonly isEstimate?: true;
}

const MAX_LISTED_SECRETS = 100;

function checkBoard(modeOrBoard: Mode | Board): Result<Board> {
  if (typeof modeOrBoard === 'object') return defineBoard(modeOrBoard);
  const mode = checkMode(modeOrBoard);
  return mode.ok ? ok(BOARDS[mode.value]) : mode;
}

/**
 * Gives hints and reviews on one board. The same question always gets the same answer. Reuse one
 * coach for many questions, because it caches its work. A coach keeps about 60 MB at most.
 */
export class Coach {
  readonly board: Board;
  /** On any board, it is `partita` if the bets are limited, and `allenamento` if they are not. */
  readonly mode: Mode;
  private readonly codes: Codes;
  private readonly planner: Planner;

  /** Throws a RangeError for an unknown mode, or for a board that `defineBoard` refuses. */
  constructor(mode: Mode | Board = 'partita') {
    const board = checkBoard(mode);
    if (!board.ok) throw new RangeError(board.refusal.message);
    this.board = board.value;
    this.mode = this.board.maxBets === null ? 'allenamento' : 'partita';
    this.codes = new Codes(this.board);
    this.planner = new Planner(this.codes.space);
  }

  /** The best bet after these bets and their marks. The coach does not know the secret. */
  hint(clues: readonly Clue[]): Result<Hint> {
    const known = this.deduceWithoutConflict(clues);
    if (!known.ok) return known;
    const { secrets } = known.value;

    const winNumber = clues.findIndex(({ beccati }) => beccati === this.board.pegs) + 1;
    if (winNumber > 0) {
      const secret = this.codes.toSequence(secrets[0]!);
      return refuse('game-over', `bet ${winNumber} (${secret}) won the game`);
    }
    const betsLeft = this.maxBets - clues.length;
    if (betsLeft <= 0) return refuse('game-over', 'the game is over: no bet is left');

    const advice = this.planner.advise(known.value, betsLeft);
    const hint = {
      bet: this.codes.toSequence(advice.bet),
      possible: secrets.length,
      expectedBets: advice.total / secrets.length,
    };
    if (advice.isEstimate) return ok({ ...hint, isEstimate: true });
    return ok(advice.worstCase > betsLeft ? { ...hint, isGamble: true } : hint);
  }

  /**
   * The first 100 secrets that fit the clues, in the order of the board's colours. It does no
   * search, and it also answers when the game is over. If no secret fits, it refuses as `hint` does.
   */
  possibleSecrets(clues: readonly Clue[]): Result<Sequence[]> {
    const known = this.deduceWithoutConflict(clues);
    if (!known.ok) return known;
    const listed = known.value.secrets.slice(0, MAX_LISTED_SECRETS);
    return ok(listed.map((secret) => this.codes.toSequence(secret)));
  }

  /**
   * The numbers, from 1, of the clues that cannot all be true: the same ones that the refusal of
   * `hint` names. The list is empty if some secret fits every clue, or if a bet is not valid.
   */
  conflictingClues(clues: readonly Clue[]): number[] {
    const known = this.deduce(clues);
    if (!known.ok || known.value.secrets.length > 0) return [];
    return findConflictingClues(this.codes.space, known.value).map(({ number }) => number);
  }

  /**
   * Reviews a game of any length, finished or not. Each bet is judged only by what the player could
   * know when they made it.
   */
  review(secret: string, sequences: readonly string[]): Result<Review> {
    const parsed = parseSequence(secret, this.board);
    if (!parsed.ok) return refuse(parsed.refusal.code, `the secret: ${parsed.refusal.message}`);
    const bets = this.parseBets(sequences);
    if (!bets.ok) return bets;
    const winNumber = bets.value.indexOf(parsed.value) + 1;
    const hasBetAfterWin = winNumber > 0 && winNumber < sequences.length;
    if (hasBetAfterWin)
      return refuse('game-over', `bet ${winNumber + 1} comes after bet ${winNumber} won the game`);
    const review = new Reviewer(this.codes, this.planner, this.maxBets).review(
      parsed.value,
      bets.value,
    );
    // The review of a kata's game keeps the fields that it had before there were other boards.
    const isKataBoard = isSameBoard(this.board, BOARDS[this.mode]);
    return ok(isKataBoard ? { bets: review.bets } : review);
  }

  private get maxBets(): number {
    return this.board.maxBets ?? Infinity;
  }

  /** What the clues show, even if no secret fits them. It refuses only a bet that is not valid. */
  private deduce(clues: readonly Clue[]): Result<Knowledge> {
    const bets = this.parseBets(clues.map(({ sequence }) => sequence));
    if (!bets.ok) return bets;
    const numbered = bets.value.map((sequence, index) => ({
      ...clues[index]!,
      sequence,
      bet: this.codes.toCode(sequence),
      number: index + 1,
    }));
    return ok(deduce(this.codes.space, numbered));
  }

  private deduceWithoutConflict(clues: readonly Clue[]): Result<Knowledge> {
    const known = this.deduce(clues);
    if (!known.ok || known.value.secrets.length > 0) return known;
    return refuseConflict(findConflictingClues(this.codes.space, known.value));
  }

  private parseBets(sequences: readonly string[]): Result<Sequence[]> {
    const bets: Sequence[] = [];
    for (const sequence of sequences) {
      const bet = parseSequence(sequence, this.board);
      if (!bet.ok)
        return refuse(bet.refusal.code, `bet ${bets.length + 1}: ${bet.refusal.message}`);
      bets.push(bet.value);
    }
    return ok(bets);
  }
}
