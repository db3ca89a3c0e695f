import { parseMove, type Move, type MoveSource } from '@arbitro/domain-capoccione';

/** An Ignaro who makes the moves of a list: `['RRNNV', 'aiuto', 'arrenditi']`. */
export class MemoryMoveSource implements MoveSource {
  private played = 0;

  constructor(private readonly moves: readonly string[]) {}

  async next(): Promise<Move | undefined> {
    const text = this.moves[this.played++];
    return text === undefined ? undefined : parseMove(text);
  }
}
