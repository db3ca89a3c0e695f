// Uno's identifiers are declared here, and every entry point derives its own from these.
// Capoccione's are in another file, so that the /uno entry point does not depend on that domain.
import type { BotKinds, LogError, LogReader, RefereeOptions } from '@arbitro/domain-uno';
import type { RoomNotifier, Rooms, RoomServices, RoomStore, Uno } from '@arbitro/domain-uno';
import type { OutputSink } from '../output-sink.js';
import { identifier } from './identifier.js';

/** The `refereeLog` use case, with the container's OutputSink already filled in. */
export type RefereeLog = (
  log: LogReader,
  options?: RefereeOptions,
) => Promise<LogError | undefined>;

export const UNO_PORTS = {
  LogReader: identifier<LogReader>('LogReader'),
  OutputSink: identifier<OutputSink>('OutputSink'),
  RoomStore: identifier<RoomStore>('RoomStore'),
  RoomNotifier: identifier<RoomNotifier>('RoomNotifier'),
  RoomServices: identifier<RoomServices>('RoomServices'),
  /** No module binds this. If you bind your own kinds of bot, `Rooms` can seat them. */
  BotKinds: identifier<BotKinds>('BotKinds'),
} as const;

export const UNO_USE_CASES = {
  RefereeLog: identifier<RefereeLog>('RefereeLog'),
  Rooms: identifier<Rooms>('Rooms'),
  /**
   * No module binds this. If you bind the result of `createUno`, `RefereeLog` and `Rooms` use its
   * rules.
   */
  Uno: identifier<Uno<string>>('Uno'),
} as const;
