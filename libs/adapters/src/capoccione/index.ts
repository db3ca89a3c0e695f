// For an app on Capoccione alone. Nothing here leads to the other domain, so no change there rebuilds it.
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
