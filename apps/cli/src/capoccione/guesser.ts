import { parseReply, type Clue, type Result } from '@arbitro/domain-capoccione';
import type { Coach, Hint } from '@arbitro/domain-capoccione/coach';

/** The computer's side of `solve`: the replies heard so far, any of which may be corrected. */
export class Guesser {
  hint: Result<Hint>;
  private readonly clues: Clue[] = [];

  constructor(
    private readonly coach: Coach,
    private readonly length: number,
  ) {
    this.hint = coach.hint([]);
  }

  get replies(): number {
    return this.clues.length;
  }

  get isDone(): boolean {
    return !this.hint.ok && this.hint.refusal.code === 'game-over';
  }

  /** Whether the replies cannot all be true. */
  get isStuck(): boolean {
    return !this.hint.ok && !this.isDone;
  }

  /** Takes a reply or a correction, and gives what is wrong, if anything is. */
  hear(line: string): string | undefined {
    const [, number, reply = line] = /^\s*(?:correct|correggi)\s+(\d+)(.*)$/i.exec(line) ?? [];
    const marks = parseReply(reply, this.length);
    if (!marks.ok) return marks.refusal.message;

    if (number === undefined && this.hint.ok) {
      this.clues.push({ sequence: this.hint.value.bet, ...marks.value });
    } else {
      // While stuck, a plain reply replaces the last one.
      const index = (number === undefined ? this.clues.length : Number(number)) - 1;
      const clue = this.clues[index];
      if (!clue) return `bet ${number} has no reply to correct`;
      this.clues[index] = { ...clue, ...marks.value };
    }
    this.hint = this.coach.hint(this.clues);
    return !this.hint.ok && this.isStuck ? this.hint.refusal.message : undefined;
  }
}
