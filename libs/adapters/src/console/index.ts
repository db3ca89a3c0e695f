export { ConsoleGameInput } from './game-input.js';
export { ConsoleLogReader } from './log-reader.js';
export { ConsoleOutputSink } from './output-sink.js';
