import type { Capoccione, GameStore, MoveSource, SequenceSource } from '@arbitro/domain-capoccione';
import type { BotKinds, LogReader, RoomNotifier, Rooms } from '@arbitro/domain-uno';
import type { RoomServices, RoomStore, Uno } from '@arbitro/domain-uno';
import type { OutputSink } from '../output-sink.js';
import { CAPOCCIONE_PORTS, CAPOCCIONE_USE_CASES } from './capoccione.js';
import type { Identifier } from './identifier.js';
import { UNO_PORTS, UNO_USE_CASES, type RefereeLog } from './uno.js';

/** The symbols of `/inversify`'s `Ports`, for a container of any make. */
export const Ports: {
  readonly SequenceSource: Identifier<SequenceSource>;
  readonly MoveSource: Identifier<MoveSource>;
  readonly GameStore: Identifier<GameStore>;
  readonly LogReader: Identifier<LogReader>;
  readonly OutputSink: Identifier<OutputSink>;
  readonly RoomStore: Identifier<RoomStore>;
  readonly RoomNotifier: Identifier<RoomNotifier>;
  readonly RoomServices: Identifier<RoomServices>;
  readonly BotKinds: Identifier<BotKinds>;
} = { ...CAPOCCIONE_PORTS, ...UNO_PORTS };

/** The symbols of `/inversify`'s `UseCases`, for a container of any make. */
export const UseCases: {
  readonly Capoccione: Identifier<Capoccione>;
  readonly RefereeLog: Identifier<RefereeLog>;
  readonly Rooms: Identifier<Rooms>;
  readonly Uno: Identifier<Uno<string>>;
} = { ...CAPOCCIONE_USE_CASES, ...UNO_USE_CASES };
