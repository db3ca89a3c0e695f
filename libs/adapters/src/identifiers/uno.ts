import type { BotKinds, LogError, LogReader, RefereeOptions } from '@arbitro/domain-uno';
import type { RoomNotifier, Rooms, RoomServices, RoomStore, Uno } from '@arbitro/domain-uno';
import type { OutputSink } from '../output-sink.js';
import { identifier } from './identifier.js';

/** `refereeLog`, writing to the container's OutputSink. */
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
  BotKinds: identifier<BotKinds>('BotKinds'),
} as const;

export const UNO_USE_CASES = {
  RefereeLog: identifier<RefereeLog>('RefereeLog'),
  Rooms: identifier<Rooms>('Rooms'),
  Uno: identifier<Uno<string>>('Uno'),
} as const;
