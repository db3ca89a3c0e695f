import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { withIoError } from '../text/io-error.js';

/** A temporary folder that only this user can open. It is created when it is first needed. */
export class TemporaryFolder {
  readonly path: string;
  private isCreated = false;

  constructor(name: string) {
    this.path = resolve(tmpdir(), name);
  }

  /** Returns the path for a file in this folder, and creates the folder if that is still to do. */
  pathOf(fileName: string): string {
    if (!this.isCreated) withIoError(tmpdir(), () => mkdirSync(this.path, { mode: 0o700 }));
    this.isCreated = true;
    return join(this.path, fileName);
  }

  /** Writes a file in this folder, and returns its path. */
  writeFile(fileName: string, text: string): string {
    const path = this.pathOf(fileName);
    withIoError(tmpdir(), () => writeFileSync(path, text));
    return path;
  }

  remove(): void {
    if (this.isCreated) rmSync(this.path, { recursive: true, force: true, maxRetries: 3 });
  }
}
