import type { Capoccione, GameStore, MoveSource, SequenceSource } from '@arbitro/domain-capoccione';
import type { LogError, LogReader, RefereeOptions } from '@arbitro/domain-uno';
import type { RoomNotifier, Rooms, RoomServices, RoomStore } from '@arbitro/domain-uno';
import type { ServiceIdentifier } from 'inversify';
import type { OutputSink } from '../output-sink.js';

/** `refereeLog`, writing to the container's OutputSink. */
export type RefereeLog = (
  log: LogReader,
  options?: RefereeOptions,
) => Promise<LogError | undefined>;

// Registered symbols are the same in the ESM and the CommonJS build.
const identifier = <T>(name: string): ServiceIdentifier<T> =>
  Symbol.for(`arbitro.${name}`) as ServiceIdentifier<T>;

/** A typed identifier for each port. Rebind one to swap its adapter. */
export const Ports = {
  SequenceSource: identifier<SequenceSource>('SequenceSource'),
  MoveSource: identifier<MoveSource>('MoveSource'),
  GameStore: identifier<GameStore>('GameStore'),
  LogReader: identifier<LogReader>('LogReader'),
  OutputSink: identifier<OutputSink>('OutputSink'),
  RoomStore: identifier<RoomStore>('RoomStore'),
  RoomNotifier: identifier<RoomNotifier>('RoomNotifier'),
  RoomServices: identifier<RoomServices>('RoomServices'),
} as const;

/** A typed identifier for the use cases of each domain. */
export const UseCases = {
  Capoccione: identifier<Capoccione>('Capoccione'),
  RefereeLog: identifier<RefereeLog>('RefereeLog'),
  Rooms: identifier<Rooms>('Rooms'),
} as const;
