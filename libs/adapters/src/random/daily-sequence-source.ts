import {
  dailySecret,
  parseSequence,
  type Result,
  type Sequence,
  type SequenceSource,
} from '@arbitro/domain-capoccione';

/** A Mastro who chooses the secret of the daily puzzle, for a date such as `2026-12-25`. */
export class DailySequenceSource implements SequenceSource {
  constructor(private readonly date: string) {}

  async secret(length: number): Promise<Result<Sequence>> {
    const secret = dailySecret(this.date);
    return secret.ok ? parseSequence(secret.value.slice(0, length), length) : secret;
  }
}
