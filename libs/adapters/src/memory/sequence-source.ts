import {
  parseSequence,
  type Board,
  type Result,
  type Sequence,
  type SequenceSource,
} from '@arbitro/domain-capoccione';

/**
 * A Mastro who always chooses the given secret. It can be written in any form that a player may
 * type.
 */
export class MemorySequenceSource implements SequenceSource {
  constructor(private readonly typed: string) {}

  async secret(length: number): Promise<Result<Sequence>> {
    return parseSequence(this.typed, length);
  }

  async secretFor(board: Board): Promise<Result<Sequence>> {
    return parseSequence(this.typed, board);
  }
}
