export { decodeChunks, decodeText } from './decoder.js';
export { GameInput } from './game-input.js';
export { IoError } from './io-error.js';
export { readLines, type Line } from './lines.js';
