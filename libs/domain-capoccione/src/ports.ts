import type { Board } from './game/boards/board.js';
import type { Game } from './game/game.js';
import type { Move } from './game/move.js';
import type { Sequence } from './game/sequence.js';
import type { GameView } from './game/view.js';
import type { Result } from './result.js';

/** Port for Mastro, the player who sets the secret. */
export interface SequenceSource {
  /** Returns a secret of that length as upper-case initials, or the reason why there is none. */
  secret(length: number): Promise<Result<Sequence>>;
  /**
   * Returns a secret for a board that is neither of the kata's two. Without this method, a game on
   * such a board is refused as `no-secret`.
   */
  secretFor?(board: Board): Promise<Result<Sequence>>;
}

/** Port for Ignaro, the player who guesses. */
export interface MoveSource {
  /** Returns the next move. Once the input has ended, every call returns undefined. */
  next(game: GameView): Promise<Move | undefined>;
}

/** Port for writing the replies. */
export interface OutputSink {
  /** Resolves when the sink can take more. */
  write(text: string): Promise<void>;
}

/** A game, with the number of times that it has been saved. */
export interface StoredGame {
  readonly game: Game;
  readonly version: number;
}

/** Port for storing games. */
export interface GameStore {
  load(id: string): Promise<StoredGame | undefined>;
  /**
   * Saves a game only if nobody has changed it since it was loaded (an optimistic lock). `buildsOn`
   * is the version that was loaded, or 0 for a new game. If the stored version is different, this
   * changes nothing and resolves to false.
   */
  save(game: Game, buildsOn: number): Promise<boolean>;
}
