// The entry point for an app that uses only Capoccione. Nothing here may import Uno's domain, even
// indirectly, so that a change in that domain does not make Nx rebuild the app.
export { ConsoleGameInput } from '../console/game-input.js';
export { ConsoleOutputSink } from '../console/output-sink.js';
export { FileGameInput } from '../file/game-input.js';
export { FileOutputSink } from '../file/output-sink.js';
export { MemoryGameStore } from '../memory/game-store.js';
export { MemoryMoveSource } from '../memory/move-source.js';
export { MemoryOutputSink } from '../memory/output-sink.js';
export { MemorySequenceSource } from '../memory/sequence-source.js';
export { DailySequenceSource } from '../random/daily-sequence-source.js';
export { RandomSequenceSource } from '../random/sequence-source.js';
export { capoccioneModule, Ports, UseCases } from './module.js';
