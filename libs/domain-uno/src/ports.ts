import type { Bot } from './dealer/next-bot-action.js';
import type { Random } from './dealer/random.js';
import type { Room } from './rooms/room-state.js';

/** Port: where a log comes from. */
export interface LogReader {
  /**
   * The log's text, in chunks cut anywhere, so that a long line is refused before it is buffered.
   * It is read once. Leaving the loop early releases whatever the reader holds.
   */
  read(): AsyncIterable<string>;
}

/** Port: where a transcript goes. */
export interface OutputSink {
  /** Resolves when the sink can take more, so that a slow reader slows the referee. */
  write(text: string): Promise<void>;
}

/** A room, with the number of times that it has been saved. */
export interface StoredRoom {
  readonly room: Room;
  readonly version: number;
}

/** What a save adds to a room's history. It is kept apart, so that a long match costs no more to save. */
export interface RoomEntry {
  /** Lines of the log. None holds a line end. */
  readonly lines: readonly string[];
  /** A hash of the request's seat and idempotency key, and the action that it asked for. */
  readonly request?: { readonly key: string; readonly action: string };
}

/** Port: where rooms are kept. */
export interface RoomStore {
  load(id: string): Promise<StoredRoom | undefined>;
  /**
   * Saves a room and an entry, both or neither, on top of the version that they build on, which is 0
   * for a new room. Resolves to false, and changes nothing, if the stored version is another.
   */
  save(room: Room, buildsOn: number, entry: RoomEntry): Promise<boolean>;
  /** The action that was saved with this key, if one was. */
  findRequest(id: string, key: string): Promise<string | undefined>;
  /** Every saved line, in order, in batches of any size. */
  readLog(id: string): AsyncIterable<readonly string[]>;
}

/** Port: how those who watch a room hear that it has changed, in any process that shares the store. */
export interface RoomNotifier {
  /** Tells of a version that has been saved. It neither waits nor fails. */
  publish(id: string, version: number): void;
  /**
   * The listener hears of the latest version, perhaps more than once. It may hear Infinity for a
   * deleted room, and a lower version for a restored one. Gives the way to stop.
   */
  subscribe(id: string, listener: (version: number) => void): () => void;
}

/** What rooms need of the machine. `systemServices` in `@arbitro/adapters/system` is the real thing. */
export interface RoomServices {
  /** Gives an id or a token that nobody can guess. */
  newId(): string;
  hash(token: string): Promise<string>;
  readonly random: Random;
  /** In milliseconds since 1970. */
  now(): number;
  /** Runs some work later, and gives the way to cancel it. */
  after(ms: number, work: () => void): () => void;
  /** Plays each bot's seat for which no level was named. `RoomsOptions.bots` can do more. */
  readonly bot?: Bot;
  /** Told of a bot that throws or answers nonsense, and of a failure that a watcher does not take. The room plays on. */
  onError?(error: unknown): void;
}
