import type { Game } from './game/game.js';
import type { Move } from './game/move.js';
import type { Sequence } from './game/sequence.js';
import type { GameView } from './game/view.js';
import type { Result } from './result.js';

/** Port: Mastro. */
export interface SequenceSource {
  /** A secret of that length in plain form, or the reason why there is none. */
  secret(length: number): Promise<Result<Sequence>>;
}

/** Port: Ignaro. */
export interface MoveSource {
  /** The next move in the game as Ignaro sees it; undefined from the end of the input on. */
  next(game: GameView): Promise<Move | undefined>;
}

/** Port: where replies go. */
export interface OutputSink {
  /** Resolves when the sink can take more. */
  write(text: string): Promise<void>;
}

/** A game, with the number of times that it has been saved. */
export interface StoredGame {
  readonly game: Game;
  readonly version: number;
}

/** Port: where games are kept. */
export interface GameStore {
  load(id: string): Promise<StoredGame | undefined>;
  /**
   * Saves a game on top of the version that it builds on, which is 0 for a new game.
   * Resolves to false, and changes nothing, if the stored version is another.
   */
  save(game: Game, buildsOn: number): Promise<boolean>;
}
