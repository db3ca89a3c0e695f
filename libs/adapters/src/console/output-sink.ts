import type { OutputSink } from '../output-sink.js';
import { IoError } from '../text/io-error.js';

/** The part of a Node stream that the sink uses. */
interface TextStream {
  write(text: string, done: (error?: Error | null) => void): unknown;
  on(event: 'error', listener: () => void): unknown;
}

/** Writes to standard output, or another stream. A closed pipe is an IoError with code `EPIPE`. */
export class ConsoleOutputSink implements OutputSink {
  constructor(private readonly stream: TextStream = process.stdout) {
    // A failed write is reported to its writer; unheard, the event would also kill the process.
    stream.on('error', () => {});
  }

  write(text: string): Promise<void> {
    return new Promise((resolve, reject) => {
      this.stream.write(text, (error) =>
        error ? reject(IoError.from('<output>', error)) : resolve(),
      );
    });
  }
}
