import { Capoccione, type GameStore } from '@arbitro/domain-capoccione';
import {
  refereeLog,
  Rooms,
  type BotKinds,
  type RoomNotifier,
  type RoomServices,
  type RoomStore,
  type Uno,
} from '@arbitro/domain-uno';
import { Container, ContainerModule } from 'inversify';
import { ConsoleGameInput, ConsoleLogReader, ConsoleOutputSink } from '../console/index.js';
import {
  MemoryGameStore,
  MemoryLogReader,
  MemoryMoveSource,
  MemoryOutputSink,
  MemoryRoomNotifier,
  MemoryRoomStore,
  MemorySequenceSource,
} from '../memory/index.js';
import type { OutputSink } from '../output-sink.js';
import type { RefereeLog } from '../identifiers/index.js';
import { Ports, UseCases } from './identifiers.js';
import { systemServices } from '../system/index.js';

// The peer's range is open, for apps that never load this entry point. Version 7 dropped this method.
if ('createChild' in Container.prototype)
  throw new Error('@arbitro/adapters/inversify needs inversify 7 or later');

const UNO_IF_BOUND = { serviceIdentifier: UseCases.Uno, optional: true } as const;
const BOTS_IF_BOUND = { serviceIdentifier: Ports.BotKinds, optional: true } as const;

/** Binds `UseCases.Capoccione`, with unguessable game ids. It needs `Ports.GameStore`. */
export const capoccioneModule = (): ContainerModule =>
  new ContainerModule(({ bind }) => {
    bind(UseCases.Capoccione).toResolvedValue(
      (store: GameStore) => new Capoccione(store, systemServices.newId),
      [Ports.GameStore],
    );
  });

/** Binds `UseCases.RefereeLog`. It needs `Ports.OutputSink`, and uses `UseCases.Uno` if that is bound. */
export const unoModule = (): ContainerModule =>
  new ContainerModule(({ bind }) => {
    bind(UseCases.RefereeLog).toResolvedValue(
      (output: OutputSink, uno: Uno<string> | undefined): RefereeLog =>
        (log, options) =>
          (uno?.refereeLog ?? refereeLog)(log, output, options),
      [Ports.OutputSink, UNO_IF_BOUND],
    );
  });

/**
 * Binds `UseCases.Rooms` with its ports: to a database's store and notifier, or else in memory.
 * Rebind a port, or bind `UseCases.Uno` or `Ports.BotKinds`, before `Rooms` is first asked for.
 */
export const roomsModule = (
  database: { readonly rooms: RoomStore; readonly roomNotifier: RoomNotifier } = {
    rooms: new MemoryRoomStore(),
    roomNotifier: new MemoryRoomNotifier(),
  },
): ContainerModule =>
  new ContainerModule(({ bind }) => {
    bind(Ports.RoomStore).toConstantValue(database.rooms);
    bind(Ports.RoomNotifier).toConstantValue(database.roomNotifier);
    bind(Ports.RoomServices).toConstantValue(systemServices);
    bind(UseCases.Rooms)
      .toResolvedValue(
        (
          store: RoomStore,
          notifier: RoomNotifier,
          services: RoomServices,
          uno: Uno<string> | undefined,
          bots: BotKinds | undefined,
        ) => new Rooms(store, notifier, services, { uno, bots }),
        [Ports.RoomStore, Ports.RoomNotifier, Ports.RoomServices, UNO_IF_BOUND, BOTS_IF_BOUND],
      )
      .inSingletonScope();
  });

/** Binds the ports of both katas to standard input and output, and keeps games in memory. */
export const consoleModule = (): ContainerModule =>
  new ContainerModule(({ bind }) => {
    const players = new ConsoleGameInput();
    bind(Ports.SequenceSource).toConstantValue(players);
    bind(Ports.MoveSource)
      .toConstantValue(players)
      .onDeactivation(() => players.close());
    bind(Ports.GameStore).toConstantValue(new MemoryGameStore());
    bind(Ports.LogReader).toConstantValue(new ConsoleLogReader());
    bind(Ports.OutputSink)
      .toDynamicValue(() => new ConsoleOutputSink())
      .inSingletonScope();
  });

/** What the in-memory adapters hold. Each is empty if left out. */
export interface MemoryContents {
  readonly secret?: string;
  readonly moves?: readonly string[];
  readonly log?: string | Uint8Array;
  /** Pass a sink of your own to read what was written. */
  readonly output?: OutputSink;
}

/** Binds the ports of both katas to their in-memory adapters. */
export const memoryModule = (contents: MemoryContents = {}): ContainerModule =>
  new ContainerModule(({ bind }) => {
    const { secret = '', moves = [], log = '', output = new MemoryOutputSink() } = contents;
    bind(Ports.SequenceSource).toConstantValue(new MemorySequenceSource(secret));
    bind(Ports.MoveSource).toConstantValue(new MemoryMoveSource(moves));
    bind(Ports.GameStore).toConstantValue(new MemoryGameStore());
    bind(Ports.LogReader).toConstantValue(new MemoryLogReader(log));
    bind(Ports.OutputSink).toConstantValue(output);
  });
