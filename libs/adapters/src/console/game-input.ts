import { GameInput } from '../text/game-input.js';
import { ConsoleLogReader, STDIN } from './log-reader.js';

/** SequenceSource and MoveSource on standard input: the secret first, then a move a line. */
export class ConsoleGameInput extends GameInput {
  constructor(input?: AsyncIterable<Uint8Array>) {
    super(new ConsoleLogReader(input).read(), STDIN);
  }
}
