import { IoError } from '@arbitro/adapters/text';
import { existsSync, mkdirSync, rmdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate as letSignalsIn } from 'node:timers/promises';
import { STOP_SIGNALS } from './signals.js';

export interface NewFile {
  readonly name: string;
  readonly text: string;
}

/** Writes all of these files or none, so that a failed or stopped run can simply be repeated. */
export async function createAll(
  folder: string,
  files: AsyncIterable<NewFile> | Iterable<NewFile>,
): Promise<void> {
  const written: string[] = [];
  const isNewFolder = !existsSync(folder);
  let path = folder;
  function undo(): void {
    for (const name of written) rmSync(join(folder, name), { force: true });
    try {
      if (isNewFolder) rmdirSync(folder);
    } catch {
      // It was never made, or someone else has used it since.
    }
  }
  function stop(signal: NodeJS.Signals): void {
    undo();
    process.kill(process.pid, signal);
  }

  for (const signal of STOP_SIGNALS) process.once(signal, stop);
  try {
    mkdirSync(folder, { recursive: true });
    for await (const { name, text } of files) {
      path = join(folder, name);
      written.push(name);
      writeFileSync(path, text, { flag: 'wx' });
      if (written.length % 64 === 0) await letSignalsIn();
    }
  } catch (error) {
    const { reason, code } = IoError.from(path, error);
    if (code === 'EEXIST') written.pop();
    undo();
    throw new IoError(path, `${reason}, so nothing was written`, code);
  } finally {
    for (const signal of STOP_SIGNALS) process.off(signal, stop);
  }
}
