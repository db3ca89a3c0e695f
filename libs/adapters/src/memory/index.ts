export { MemoryGameStore } from './game-store.js';
export { MemoryLogReader } from './log-reader.js';
export { MemoryMoveSource } from './move-source.js';
export { MemoryOutputSink } from './output-sink.js';
export { MemorySequenceSource } from './sequence-source.js';
