import { GameInput } from '../text/game-input.js';
import { STDIN, textOfInput } from './stdin.js';

/** SequenceSource and MoveSource on standard input: the secret first, then a move a line. */
export class ConsoleGameInput extends GameInput {
  constructor(input?: AsyncIterable<Uint8Array>) {
    super(textOfInput(input), STDIN);
  }
}
