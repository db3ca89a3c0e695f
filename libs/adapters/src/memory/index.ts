export { MemoryGameStore } from './game-store.js';
export { MemoryLogReader } from './log-reader.js';
export { MemoryMoveSource } from './move-source.js';
export { MemoryOutputSink } from './output-sink.js';
export { MemoryRoomNotifier } from './room-notifier.js';
export { MemoryRoomServices } from './room-services.js';
export { MemoryRoomStore } from './room-store.js';
export { MemorySequenceSource } from './sequence-source.js';
