import { IoError } from '@arbitro/adapters/text';
import { join } from 'node:path';
import type { Files } from '../../host/files.js';
import type { NewFile } from '../../host/new-files.js';

const BATCH_SIZE = 256;

/** Writes the log of each round to a folder, in batches. It never overwrites a file. */
export class RoundLogWriter {
  private readonly pending: NewFile[] = [];

  constructor(
    private readonly files: Files,
    private readonly folder: string,
    private readonly rounds: number,
  ) {}

  /**
   * Call this before the first round. It throws if the folder has round logs or cannot be created.
   */
  async open(): Promise<void> {
    const existing = this.files.list(this.folder).find((name) => /^round-\d+\.uno$/.test(name));
    if (existing !== undefined)
      throw new IoError(join(this.folder, existing), 'it already exists; choose another --save');
    // Writing an empty batch creates the folder.
    await this.flush();
  }

  async add(round: number, text: string): Promise<void> {
    const number = `${round}`.padStart(Math.max(`${this.rounds}`.length, 4), '0');
    this.pending.push({ name: `round-${number}.uno`, text });
    if (this.pending.length === BATCH_SIZE) await this.flush();
  }

  flush(): Promise<void> {
    return this.files.createAll(this.folder, this.pending.splice(0));
  }
}
