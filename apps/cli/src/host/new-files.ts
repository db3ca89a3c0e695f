import { IoError } from '@arbitro/adapters/text';
import { existsSync, mkdirSync, rmdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import { STOP_SIGNALS } from './signals.js';

/**
 * Node handles a signal only when the event loop runs, so the writer yields after this many files.
 */
const FILES_BETWEEN_YIELDS = 64;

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
  let currentPath = folder;
  function rollBack(): void {
    for (const name of written) rmSync(join(folder, name), { force: true });
    try {
      if (isNewFolder) rmdirSync(folder);
    } catch {
      // The folder was never created, or someone else has put files in it.
    }
  }
  function onStopSignal(signal: NodeJS.Signals): void {
    rollBack();
    // This handler has now been removed, so the same signal ends the process in the usual way.
    process.kill(process.pid, signal);
  }

  for (const signal of STOP_SIGNALS) process.once(signal, onStopSignal);
  try {
    mkdirSync(folder, { recursive: true });
    for await (const { name, text } of files) {
      currentPath = join(folder, name);
      written.push(name);
      writeFileSync(currentPath, text, { flag: 'wx' });
      if (written.length % FILES_BETWEEN_YIELDS === 0) await yieldToEventLoop();
    }
  } catch (error) {
    const { reason, code } = IoError.from(currentPath, error);
    // The file that was in the way is not ours, so it must not be deleted.
    if (code === 'EEXIST') written.pop();
    rollBack();
    throw new IoError(currentPath, `${reason}, so nothing was written`, code);
  } finally {
    for (const signal of STOP_SIGNALS) process.off(signal, onStopSignal);
  }
}
