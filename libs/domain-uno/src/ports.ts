import type { Bot } from './dealer/next-bot-action.js';
import type { Random } from './dealer/random.js';
import type { Room } from './rooms/room-state.js';

/** Port: where a log comes from. */
export interface LogReader {
  /**
   * Yields the log's text in chunks, which may end anywhere, so that a line that is too long can be
   * refused before it is buffered. It is called once. If the caller leaves its loop early, the
   * reader releases its resources.
   */
  read(): AsyncIterable<string>;
}

/** Port: where a transcript goes. */
export interface OutputSink {
  /** Resolves when the sink can take more text, so that a slow consumer slows the referee down. */
  write(text: string): Promise<void>;
}

/** A room as a store returns it. */
export interface StoredRoom {
  readonly room: Room;
  /** How many times the room has been saved. */
  readonly version: number;
}

/**
 * What one save adds to a room's history. The history is stored apart from the room, so that a save
 * does not become slower as the match gets longer.
 */
export interface RoomEntry {
  /** The new lines of the log, without line endings. */
  readonly lines: readonly string[];
  /**
   * Set if the request had an idempotency key. `key` is a hash of the seat and that key, and
   * `action` is what the request asked for.
   */
  readonly request?: { readonly key: string; readonly action: string };
}

/** Port: where rooms are stored. */
export interface RoomStore {
  load(id: string): Promise<StoredRoom | undefined>;
  /**
   * Saves a room and its entry atomically, but only if the stored version is still `buildsOn`.
   * Otherwise it changes nothing and resolves to false. For a new room, `buildsOn` is 0.
   */
  save(room: Room, buildsOn: number, entry: RoomEntry): Promise<boolean>;
  /** Returns the action of the request that was saved with this key, if there is one. */
  findRequest(id: string, key: string): Promise<string | undefined>;
  /** Yields all saved lines of the log in order, in batches of any size. */
  readLog(id: string): AsyncIterable<readonly string[]>;
}

/** Port: notifies every process that shares a store when a room has changed. */
export interface RoomNotifier {
  /** Announces a version that has been saved. It must return at once, and must not throw. */
  publish(id: string, version: number): void;
  /**
   * Calls the listener with the room's latest version, possibly more than once. The version may be
   * Infinity for a deleted room, and lower than before for a room that was restored from a backup.
   * Returns a function that unsubscribes.
   */
  subscribe(id: string, listener: (version: number) => void): () => void;
}

/**
 * Port: ids, hashing, randomness and time for rooms. In production, use `systemServices` from
 * `@arbitro/adapters/system`.
 */
export interface RoomServices {
  /** Returns an id or a token that nobody can guess. */
  newId(): string;
  hash(token: string): Promise<string>;
  readonly random: Random;
  /** Returns the time in milliseconds since 1970. */
  now(): number;
  /** Runs `work` after a delay. Returns a function that cancels it. */
  after(ms: number, work: () => void): () => void;
  /** Plays every bot's seat that has no level. For several bots, use `RoomsOptions.bots`. */
  readonly bot?: Bot;
  /**
   * Receives the errors that do not stop a room: a bot that throws or gives an invalid answer, a
   * rule that fails, and a failure that a watcher does not handle. A rule's error may name a hidden
   * card, so do not show it to players.
   */
  onError?(error: unknown): void;
}
