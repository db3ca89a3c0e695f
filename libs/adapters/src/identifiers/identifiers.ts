import type { Capoccione, GameStore, MoveSource, SequenceSource } from '@arbitro/domain-capoccione';
import type { BotKinds, LogError, LogReader, RefereeOptions } from '@arbitro/domain-uno';
import type { RoomNotifier, Rooms, RoomServices, RoomStore, Uno } from '@arbitro/domain-uno';
import type { OutputSink } from '../output-sink.js';

/** `refereeLog`, writing to the container's OutputSink. */
export type RefereeLog = (
  log: LogReader,
  options?: RefereeOptions,
) => Promise<LogError | undefined>;

/** A symbol that names a `T` in any container. The property is only for the type checker. */
export type Identifier<T> = symbol & { readonly names?: T };

// Registered symbols are the same in the ESM and the CommonJS build.
const identifier = <T>(name: string): Identifier<T> => Symbol.for(`arbitro.${name}`);

/** The symbols of `/inversify`'s `Ports`, for a container of any make. */
export const Ports = {
  SequenceSource: identifier<SequenceSource>('SequenceSource'),
  MoveSource: identifier<MoveSource>('MoveSource'),
  GameStore: identifier<GameStore>('GameStore'),
  LogReader: identifier<LogReader>('LogReader'),
  OutputSink: identifier<OutputSink>('OutputSink'),
  RoomStore: identifier<RoomStore>('RoomStore'),
  RoomNotifier: identifier<RoomNotifier>('RoomNotifier'),
  RoomServices: identifier<RoomServices>('RoomServices'),
  BotKinds: identifier<BotKinds>('BotKinds'),
} as const;

/** The symbols of `/inversify`'s `UseCases`, for a container of any make. */
export const UseCases = {
  Capoccione: identifier<Capoccione>('Capoccione'),
  RefereeLog: identifier<RefereeLog>('RefereeLog'),
  Rooms: identifier<Rooms>('Rooms'),
  Uno: identifier<Uno<string>>('Uno'),
} as const;
