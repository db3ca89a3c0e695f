import type { OutputSink } from '../output-sink.js';
import { IoError } from '../text/io-error.js';

/** The part of a Node stream that the sink uses. */
interface TextStream {
  write(text: string, done: (error?: Error | null) => void): unknown;
  on(event: 'error', listener: () => void): unknown;
}

/**
 * Writes to standard output, or to another stream.
 * Writing to a closed pipe fails with an IoError whose code is `EPIPE`.
 */
export class ConsoleOutputSink implements OutputSink {
  constructor(private readonly stream: TextStream = process.stdout) {
    // `write` already reports a failure. Without a listener, the event would also end the process.
    stream.on('error', () => {});
  }

  write(text: string): Promise<void> {
    return new Promise((resolve, reject) => {
      this.stream.write(text, (error) => {
        if (error) reject(IoError.from('<output>', error));
        else resolve();
      });
    });
  }
}
