// The entry point for an app that uses only Uno. Nothing here may import Capoccione's domain, even
// indirectly, so that a change in that domain does not make Nx rebuild the app.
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
export { systemServices } from '../system/room-services.js';
export { Ports, roomsModule, unoModule, UseCases } from './modules.js';
