import { GameInput } from '../text/game-input.js';
import { formatPath, readFileText } from './read-file.js';

/** Reads a game of Capoccione from a file: first the secret, then one move on each line. */
export class FileGameInput extends GameInput {
  constructor(path: string | Uint8Array) {
    super(readFileText(path), formatPath(path));
  }
}
