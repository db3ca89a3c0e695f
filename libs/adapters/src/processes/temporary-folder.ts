import { chmodSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { withIoError } from '../text/io-error.js';

/** Other users can reach a file whose name they know, but cannot list, add or remove files. */
const FOLDER_MODE = 0o711;
/** Other users can read the file, but cannot change it. */
const FILE_MODE = 0o644;

/**
 * A temporary folder for the files of a command, which may run as another user. It is created when
 * it is first needed. Modes are set with `chmod`, so that they do not depend on the umask.
 */
export class TemporaryFolder {
  readonly path: string;
  private isCreated = false;

  constructor(name: string) {
    this.path = resolve(tmpdir(), name);
  }

  /** Returns the path for a file in this folder, and creates the folder if that is still to do. */
  pathOf(fileName: string): string {
    if (!this.isCreated) {
      withIoError(tmpdir(), () => mkdirSync(this.path, { mode: 0o700 }));
      this.isCreated = true;
      chmodSync(this.path, FOLDER_MODE);
    }
    return join(this.path, fileName);
  }

  /** Writes a file in this folder, and returns its path. */
  writeFile(fileName: string, text: string): string {
    const path = this.pathOf(fileName);
    withIoError(tmpdir(), () => writeFileSync(path, text, { mode: 0o600 }));
    chmodSync(path, FILE_MODE);
    return path;
  }

  remove(): void {
    if (this.isCreated) rmSync(this.path, { recursive: true, force: true, maxRetries: 3 });
  }
}
