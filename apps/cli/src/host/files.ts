import { FileGameInput, FileLogReader } from '@arbitro/adapters/file';
import type { MoveSource, SequenceSource } from '@arbitro/domain-capoccione';
import type { LogReader } from '@arbitro/domain-uno';
import { readdirSync, statSync, type Dirent, type Stats } from 'node:fs';
import { extname, join } from 'node:path';
import { decodeFileName, toSystemPath } from './file-names.js';
import { createAll, type NewFile } from './new-files.js';

/** The commands' access to the file system. */
export interface Files {
  openLog(path: string): LogReader;
  /** Reads both players of Capoccione from one file: first the secret, then the moves. */
  openGameInput(path: string): SequenceSource & MoveSource & { close(): Promise<void> };
  /** Writes all of the files or none, and overwrites nothing. */
  createAll(folder: string, files: AsyncIterable<NewFile> | Iterable<NewFile>): Promise<void>;
  /** The names in a folder. The list is empty if the folder cannot be read. */
  list(folder: string): string[];
  /** The size in bytes, or undefined if the path does not exist. */
  size(path: string): number | undefined;
  /**
   * Searches a folder and its subfolders for files with these extensions, and sorts them. A path
   * that is not a readable folder is returned as the only result.
   */
  find(path: string, extensions: readonly string[]): string[];
}

/** The error can be ignored here, because the code that opens the path later reports it. */
function undefinedOnError<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

const statOf = (path: string): Stats | undefined =>
  undefinedOnError(() => statSync(toSystemPath(path)));

const entriesOf = (path: string): Dirent<Buffer>[] | undefined =>
  undefinedOnError(() =>
    readdirSync(toSystemPath(path), { withFileTypes: true, encoding: 'buffer' }),
  );

function findFiles(path: string, extensions: readonly string[]): string[] {
  const entries = entriesOf(path);
  if (!entries) return [path];
  return entries.flatMap((entry) => {
    const child = join(path, decodeFileName(entry.name));
    if (entry.isDirectory()) return findFiles(child, extensions);
    if (!extensions.includes(extname(child).toLowerCase())) return [];
    // Skip pipes and devices, and links to them, because reading one might never end. Keep a broken
    // link, so that it is reported.
    const target = entry.isSymbolicLink() ? statOf(child) : entry;
    return !target || target.isFile() ? [child] : [];
  });
}

export const diskFiles: Files = {
  openLog: (path) => new FileLogReader(toSystemPath(path), { blocking: true }),
  openGameInput: (path) => new FileGameInput(toSystemPath(path)),
  createAll,
  list: (folder) => entriesOf(folder)?.map(({ name }) => decodeFileName(name)) ?? [],
  size: (path) => statOf(path)?.size,
  find: (path, extensions) => findFiles(path, extensions).sort(),
};
