import { refereeLog, Rooms, type BotKinds, type Uno } from '@arbitro/domain-uno';
import type { RoomNotifier, RoomServices, RoomStore } from '@arbitro/domain-uno';
import type { ContainerModule } from 'inversify';
import { UNO_PORTS, UNO_USE_CASES, type RefereeLog } from '../identifiers/uno.js';
import { createModule } from '../inversify/create-module.js';
import type { ForInversify } from '../inversify/for-inversify.js';
import { MemoryRoomNotifier } from '../memory/room-notifier.js';
import { MemoryRoomStore } from '../memory/room-store.js';
import type { OutputSink } from '../output-sink.js';
import { systemServices } from '../system/index.js';

/** A typed identifier for each of Uno's ports. Rebind one to swap its adapter. */
export const Ports: ForInversify<typeof UNO_PORTS> = UNO_PORTS;

/** A typed identifier for each of Uno's use cases. */
export const UseCases: ForInversify<typeof UNO_USE_CASES> = UNO_USE_CASES;

const OPTIONAL_UNO = { serviceIdentifier: UseCases.Uno, optional: true } as const;
const OPTIONAL_BOTS = { serviceIdentifier: Ports.BotKinds, optional: true } as const;

/**
 * Binds `UseCases.RefereeLog`. It needs `Ports.OutputSink`, and uses `UseCases.Uno` if that is
 * bound.
 */
export const unoModule = (): ContainerModule =>
  createModule(({ bind }) => {
    bind(UseCases.RefereeLog).toResolvedValue(
      (output: OutputSink, uno: Uno<string> | undefined): RefereeLog => {
        const referee = uno?.refereeLog ?? refereeLog;
        return (log, options) => referee(log, output, options);
      },
      [Ports.OutputSink, OPTIONAL_UNO],
    );
  });

/**
 * Binds `UseCases.Rooms` and its three ports. Rooms are kept in the given database, or in memory
 * if there is none. You can rebind a port, or bind `UseCases.Uno` or `Ports.BotKinds`, but only
 * before you first get `Rooms` from the container.
 */
export const roomsModule = (
  database: { readonly rooms: RoomStore; readonly roomNotifier: RoomNotifier } = {
    rooms: new MemoryRoomStore(),
    roomNotifier: new MemoryRoomNotifier(),
  },
): ContainerModule =>
  createModule(({ bind }) => {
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
        [Ports.RoomStore, Ports.RoomNotifier, Ports.RoomServices, OPTIONAL_UNO, OPTIONAL_BOTS],
      )
      .inSingletonScope();
  });
