export { FileGameInput } from './game-input.js';
export { FileLogReader } from './log-reader.js';
export { FileOutputSink } from './output-sink.js';
export { loadUnoRules, type ImportModule } from './user-module.js';
