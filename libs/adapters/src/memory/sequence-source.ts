import {
  parseSequence,
  type Result,
  type Sequence,
  type SequenceSource,
} from '@arbitro/domain-capoccione';

/** A Mastro with one secret in mind, typed in any form. */
export class MemorySequenceSource implements SequenceSource {
  constructor(private readonly typed: string) {}

  async secret(length: number): Promise<Result<Sequence>> {
    return parseSequence(this.typed, length);
  }
}
