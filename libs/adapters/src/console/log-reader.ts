import type { LogReader } from '@arbitro/domain-uno';
import { readStdinText } from './stdin.js';

/** Reads a log from standard input, or from another stream of bytes. */
export class ConsoleLogReader implements LogReader {
  constructor(private readonly input?: AsyncIterable<Uint8Array>) {}

  read(): AsyncGenerator<string> {
    return readStdinText(this.input);
  }
}
