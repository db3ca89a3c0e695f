// The same symbols as /identifiers, with the types that Inversify infers from.
import type { Capoccione, GameStore, MoveSource, SequenceSource } from '@arbitro/domain-capoccione';
import type {
  BotKinds,
  LogReader,
  RoomNotifier,
  Rooms,
  RoomServices,
  RoomStore,
  Uno,
} from '@arbitro/domain-uno';
import type { ServiceIdentifier } from 'inversify';
import { Ports as ports, UseCases as useCases, type RefereeLog } from '../identifiers/index.js';
import type { OutputSink } from '../output-sink.js';

/** A typed identifier for each port. Rebind one to swap its adapter. */
export const Ports: {
  readonly SequenceSource: ServiceIdentifier<SequenceSource>;
  readonly MoveSource: ServiceIdentifier<MoveSource>;
  readonly GameStore: ServiceIdentifier<GameStore>;
  readonly LogReader: ServiceIdentifier<LogReader>;
  readonly OutputSink: ServiceIdentifier<OutputSink>;
  readonly RoomStore: ServiceIdentifier<RoomStore>;
  readonly RoomNotifier: ServiceIdentifier<RoomNotifier>;
  readonly RoomServices: ServiceIdentifier<RoomServices>;
  /** No module binds it. Bind kinds of your own, and `Rooms` can seat them. */
  readonly BotKinds: ServiceIdentifier<BotKinds>;
} = ports;

/** A typed identifier for the use cases of each domain. */
export const UseCases: {
  readonly Capoccione: ServiceIdentifier<Capoccione>;
  readonly RefereeLog: ServiceIdentifier<RefereeLog>;
  readonly Rooms: ServiceIdentifier<Rooms>;
  /** No module binds it. Bind what `createUno` gives, and `RefereeLog` and `Rooms` know its rules. */
  readonly Uno: ServiceIdentifier<Uno<string>>;
} = useCases;
