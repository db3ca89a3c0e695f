import { GameInput } from '../text/game-input.js';
import { placeOf, textOfFile } from './file-text.js';

/** SequenceSource and MoveSource on a file: the secret on its first line, then a move a line. */
export class FileGameInput extends GameInput {
  constructor(path: string | Uint8Array) {
    super(textOfFile(path), placeOf(path));
  }
}
