import { IoError } from '@arbitro/adapters/text';
import { join } from 'node:path';
import type { Files } from '../../host/files.js';

/**
 * Writes the log of each round to a folder as soon as the round ends, so that a signal loses none.
 * It never overwrites a file.
 */
export class RoundLogWriter {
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
    // This creates the folder.
    await this.files.createAll(this.folder, []);
  }

  add(round: number, text: string): Promise<void> {
    const number = `${round}`.padStart(Math.max(`${this.rounds}`.length, 4), '0');
    return this.files.createAll(this.folder, [{ name: `round-${number}.uno`, text }]);
  }
}
