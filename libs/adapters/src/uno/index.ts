// For an app on Uno alone. Nothing here leads to the other domain, so no change there rebuilds it.
export { ConsoleLogReader } from '../console/log-reader.js';
export { ConsoleOutputSink } from '../console/output-sink.js';
export { FileLogReader } from '../file/log-reader.js';
export { FileOutputSink } from '../file/output-sink.js';
export type { RefereeLog } from '../identifiers/uno.js';
export { MemoryLogReader } from '../memory/log-reader.js';
export { MemoryOutputSink } from '../memory/output-sink.js';
export { MemoryRoomNotifier } from '../memory/room-notifier.js';
export { MemoryRoomServices } from '../memory/room-services.js';
export { MemoryRoomStore } from '../memory/room-store.js';
export { seededRandom } from '../random/random.js';
export { systemServices } from '../system/services.js';
export { Ports, roomsModule, unoModule, UseCases } from './modules.js';
