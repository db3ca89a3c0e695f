import { IoError } from '@arbitro/adapters/text';
import { join } from 'node:path';
import type { Files } from '../../host/files.js';
import type { NewFile } from '../../host/new-files.js';

const BATCH = 256;

/** Each round's log in a folder, written a batch at a time. Nothing there is overwritten. */
export class SavedRounds {
  private readonly waiting: NewFile[] = [];

  constructor(
    private readonly files: Files,
    private readonly folder: string,
    private readonly rounds: number,
  ) {}

  /** Fails before any round is played, if the folder will not do. */
  async open(): Promise<void> {
    const clash = this.files.list(this.folder).find((name) => /^round-\d+\.uno$/.test(name));
    if (clash !== undefined)
      throw new IoError(join(this.folder, clash), 'it already exists; choose another --save');
    await this.flush();
  }

  async add(round: number, text: string): Promise<void> {
    const number = `${round}`.padStart(Math.max(`${this.rounds}`.length, 4), '0');
    if (this.waiting.push({ name: `round-${number}.uno`, text }) === BATCH) await this.flush();
  }

  flush(): Promise<void> {
    return this.files.createAll(this.folder, this.waiting.splice(0));
  }
}
