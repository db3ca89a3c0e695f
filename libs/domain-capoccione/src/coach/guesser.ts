import { markBet, type Clue } from '../game/marks.js';
import { parseReply } from '../game/replies.js';
import { parseSequence } from '../game/sequence.js';
import { ok, refuse, type Result } from '../result.js';
import type { Coach, Hint } from './coach.js';

const CORRECTION = /^\s*(?:correct|correggi)\s+(\d+)(.*)$/i;

/** The coach playing as Ignaro. It keeps the replies so far, and any of them can be corrected. */
export class Guesser {
  private readonly clues: Clue[] = [];
  private hint: Result<Hint>;

  constructor(private readonly coach: Coach) {
    this.hint = coach.hint([]);
  }

  /** The bet that is waiting for a reply. It is undefined unless the status is `guessing`. */
  get next(): Hint | undefined {
    return this.hint.ok ? this.hint.value : undefined;
  }

  /** The bets that have had a reply. */
  get bets(): readonly Clue[] {
    return this.clues;
  }

  /** The status is `stuck` while the replies contradict each other. */
  get status(): 'guessing' | 'done' | 'stuck' {
    if (this.hint.ok) return 'guessing';
    return this.hint.refusal.code === 'game-over' ? 'done' : 'stuck';
  }

  /**
   * Takes a typed reply, or a correction such as `correct 1 OK QUASI`. While the guesser is stuck,
   * a plain reply replaces the last one.
   */
  hear(line: string): Result<readonly Clue[]> {
    const [, correctedBet, reply = line] = CORRECTION.exec(line) ?? [];
    const marks = parseReply(reply, this.coach.board.pegs);
    if (!marks.ok) return marks;

    if (correctedBet === undefined && this.next) {
      this.clues.push({ sequence: this.next.bet, ...marks.value });
    } else {
      const betNumber = correctedBet === undefined ? this.clues.length : Number(correctedBet);
      const clue = this.clues[betNumber - 1];
      if (!clue) return refuse('no-such-bet', `bet ${correctedBet} has no reply to correct`);
      this.clues[betNumber - 1] = { ...clue, ...marks.value };
    }
    this.hint = this.coach.hint(this.clues);
    if (!this.hint.ok && this.status === 'stuck') return this.hint;
    return ok(this.clues);
  }

  /** Takes back the last bet and its reply, and returns them. Returns undefined if there is none. */
  undo(): Clue | undefined {
    const last = this.clues.pop();
    if (last) this.hint = this.coach.hint(this.clues);
    return last;
  }

  /** Plays the rest of the game against a known secret, so that nobody has to type the replies. */
  crack(secret: string): Result<readonly Clue[]> {
    const parsed = parseSequence(secret, this.coach.board);
    if (!parsed.ok) return parsed;
    while (this.next) {
      this.clues.push({ sequence: this.next.bet, ...markBet(parsed.value, this.next.bet) });
      this.hint = this.coach.hint(this.clues);
    }
    return ok(this.clues);
  }
}
