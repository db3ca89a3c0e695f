import { markBet, type Clue } from '../game/marks.js';
import { MODES } from '../game/mode.js';
import { parseReply } from '../game/replies.js';
import { parseSequence } from '../game/sequence.js';
import { ok, refuse, type Result } from '../result.js';
import type { Coach, Hint } from './coach.js';

/** The coach as Ignaro. It keeps the replies heard so far, any of which may be corrected. */
export class Guesser {
  private readonly clues: Clue[] = [];
  private hint: Result<Hint>;

  constructor(private readonly coach: Coach) {
    this.hint = coach.hint([]);
  }

  /** The bet that waits for a reply. There is none unless the status is `guessing`. */
  get next(): Hint | undefined {
    return this.hint.ok ? this.hint.value : undefined;
  }

  /** The bets that have had a reply. */
  get bets(): readonly Clue[] {
    return this.clues;
  }

  /** `stuck` while the replies cannot all be true. */
  get status(): 'guessing' | 'done' | 'stuck' {
    if (this.hint.ok) return 'guessing';
    return this.hint.refusal.code === 'game-over' ? 'done' : 'stuck';
  }

  /**
   * Takes a typed reply, or a correction such as `correct 1 OK QUASI`. While the guesser is stuck,
   * a plain reply replaces the last one.
   */
  hear(line: string): Result<readonly Clue[]> {
    const [, number, reply = line] = /^\s*(?:correct|correggi)\s+(\d+)(.*)$/i.exec(line) ?? [];
    const marks = parseReply(reply, MODES[this.coach.mode].length);
    if (!marks.ok) return marks;

    if (number === undefined && this.next) {
      this.clues.push({ sequence: this.next.bet, ...marks.value });
    } else {
      const index = (number === undefined ? this.clues.length : Number(number)) - 1;
      const clue = this.clues[index];
      if (!clue) return refuse('no-such-bet', `bet ${number} has no reply to correct`);
      this.clues[index] = { ...clue, ...marks.value };
    }
    this.hint = this.coach.hint(this.clues);
    return !this.hint.ok && this.status === 'stuck' ? this.hint : ok(this.clues);
  }

  /** Plays to the end, with the replies that this secret gives. */
  crack(secret: string): Result<readonly Clue[]> {
    const parsed = parseSequence(secret, MODES[this.coach.mode].length);
    if (!parsed.ok) return parsed;
    while (this.next) {
      this.clues.push({ sequence: this.next.bet, ...markBet(parsed.value, this.next.bet) });
      this.hint = this.coach.hint(this.clues);
    }
    return ok(this.clues);
  }
}
