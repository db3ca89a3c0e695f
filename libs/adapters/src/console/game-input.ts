import { GameInput } from '../text/game-input.js';
import { readStdinText, STDIN_NAME } from './stdin.js';

/** Reads a game of Capoccione from standard input: first the secret, then one move on each line. */
export class ConsoleGameInput extends GameInput {
  constructor(input?: AsyncIterable<Uint8Array>) {
    super(readStdinText(input), STDIN_NAME);
  }
}
