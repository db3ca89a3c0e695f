import type { LogReader } from '@arbitro/domain-uno';
import { readFileText } from './read-file.js';

/**
 * Reads a log from a file. The file is open only while it is being read.
 * A path that is not valid UTF-8 can be given as bytes.
 */
export class FileLogReader implements LogReader {
  /**
   * With `blocking`, a small file is read in one synchronous call. This suits a command that has
   * nothing else to do: for a small log, an asynchronous read takes longer than judging it.
   */
  constructor(
    private readonly path: string | Uint8Array,
    private readonly options: { readonly blocking?: boolean } = {},
  ) {}

  read(): AsyncIterable<string> {
    return readFileText(this.path, this.options);
  }
}
