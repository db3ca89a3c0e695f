import { writeFile } from 'node:fs/promises';
import type { OutputSink } from '../output-sink.js';
import { IoError } from '../text/io-error.js';

const CREATE_NEW = 'wx';
const APPEND = 'a';

/**
 * Writes to a new file. It never overwrites a file, and does not keep its file open between writes.
 */
export class FileOutputSink implements OutputSink {
  private lastWrite: Promise<void> | undefined;

  constructor(private readonly path: string) {}

  write(text: string): Promise<void> {
    this.lastWrite = this.lastWrite
      ? this.lastWrite.then(() => this.writeToFile(text, APPEND))
      : this.writeToFile(text, CREATE_NEW);
    return this.lastWrite;
  }

  private async writeToFile(text: string, flag: string): Promise<void> {
    try {
      await writeFile(this.path, text, { flag });
    } catch (error) {
      throw IoError.from(this.path, error);
    }
  }
}
