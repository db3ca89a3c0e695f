import type { LogReader } from '@arbitro/domain-uno';
import { textOfFile } from './file-text.js';

/** Reads a log from a file, which is open only meanwhile. A path that is not UTF-8 may be bytes. */
export class FileLogReader implements LogReader {
  /**
   * `blocking` reads a small file in one synchronous call. It suits a command with nothing else to
   * do, since waiting for the thread pool costs a small log more than judging it does.
   */
  constructor(
    private readonly path: string | Uint8Array,
    private readonly options: { readonly blocking?: boolean } = {},
  ) {}

  read(): AsyncIterable<string> {
    return textOfFile(this.path, this.options.blocking);
  }
}
