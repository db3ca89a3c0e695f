import { writeFile } from 'node:fs/promises';
import type { OutputSink } from '../output-sink.js';
import { IoError } from '../text/io-error.js';

/** Writes a new file. It never overwrites one, and holds none open between writes. */
export class FileOutputSink implements OutputSink {
  private written: Promise<void> | undefined;

  constructor(private readonly path: string) {}

  write(text: string): Promise<void> {
    this.written = this.written?.then(() => this.put(text, 'a')) ?? this.put(text, 'wx');
    return this.written;
  }

  private async put(text: string, flag: string): Promise<void> {
    await writeFile(this.path, text, { flag }).catch((error: unknown) => {
      throw IoError.from(this.path, error);
    });
  }
}
