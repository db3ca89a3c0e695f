import { refereeLog, Rooms, type BotKinds, type Uno } from '@arbitro/domain-uno';
import type { RoomNotifier, RoomServices, RoomStore } from '@arbitro/domain-uno';
import type { ContainerModule } from 'inversify';
import { UNO_PORTS, UNO_USE_CASES, type RefereeLog } from '../identifiers/uno.js';
import { newModule, type Typed } from '../inversify/wiring.js';
import { MemoryRoomNotifier } from '../memory/room-notifier.js';
import { MemoryRoomStore } from '../memory/room-store.js';
import type { OutputSink } from '../output-sink.js';
import { systemServices } from '../system/index.js';

/** A typed identifier for each of Uno's ports. Rebind one to swap its adapter. */
export const Ports: Typed<typeof UNO_PORTS> = UNO_PORTS;

/** A typed identifier for each of Uno's use cases. */
export const UseCases: Typed<typeof UNO_USE_CASES> = UNO_USE_CASES;

const UNO_IF_BOUND = { serviceIdentifier: UseCases.Uno, optional: true } as const;
const BOTS_IF_BOUND = { serviceIdentifier: Ports.BotKinds, optional: true } as const;

/** Binds `UseCases.RefereeLog`. It needs `Ports.OutputSink`, and uses `UseCases.Uno` if that is bound. */
export const unoModule = (): ContainerModule =>
  newModule(({ bind }) => {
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
  newModule(({ bind }) => {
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
