import { boardOf, parseMoveOnBoard } from '@arbitro/domain-capoccione';
import type { GameView, Move, MoveSource } from '@arbitro/domain-capoccione';

/** An Ignaro who plays the moves of a list, such as `['RRNNV', 'aiuto', 'arrenditi']`. */
export class MemoryMoveSource implements MoveSource {
  private nextIndex = 0;

  constructor(private readonly moves: readonly string[]) {}

  async next(game?: GameView): Promise<Move | undefined> {
    const text = this.moves[this.nextIndex];
    this.nextIndex += 1;
    return text === undefined ? undefined : parseMoveOnBoard(text, boardOf(game ?? {}));
  }
}
