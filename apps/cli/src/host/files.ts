import { FileGameInput, FileLogReader } from '@arbitro/adapters/file';
import type { MoveSource, SequenceSource } from '@arbitro/domain-capoccione';
import type { LogReader } from '@arbitro/domain-uno';
import { readdirSync, statSync, type Dirent, type Stats } from 'node:fs';
import { extname, join } from 'node:path';
import { nameFrom, onDisk } from './file-names.js';
import { createAll, type NewFile } from './new-files.js';

/** Makes the adapters for paths that only the command line knows. */
export interface Files {
  log(path: string): LogReader;
  players(path: string): SequenceSource & MoveSource & { close(): Promise<void> };
  /** Writes all of the files or none, and overwrites nothing. */
  createAll(folder: string, files: AsyncIterable<NewFile> | Iterable<NewFile>): Promise<void>;
  /** The names in a folder; none if it cannot be listed. */
  list(folder: string): string[];
  /** In bytes; undefined if nothing is there. */
  size(path: string): number | undefined;
  /** The files under a folder with one of these extensions, sorted; any other path as it is. */
  find(path: string, extensions: readonly string[]): string[];
}

/** Whoever reads the path next reports why it failed. */
function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

const statOf = (path: string): Stats | undefined => attempt(() => statSync(onDisk(path)));

const entriesOf = (path: string): Dirent<Buffer>[] | undefined =>
  attempt(() => readdirSync(onDisk(path), { withFileTypes: true, encoding: 'buffer' }));

function walk(path: string, extensions: readonly string[]): string[] {
  const entries = entriesOf(path);
  if (!entries) return [path];
  return entries.flatMap((entry) => {
    const child = join(path, nameFrom(entry.name));
    if (entry.isDirectory()) return walk(child, extensions);
    if (!extensions.includes(extname(child).toLowerCase())) return [];
    // A pipe or a device would never end, behind a link too. A broken link is worth a report.
    const target = entry.isSymbolicLink() ? statOf(child) : entry;
    return !target || target.isFile() ? [child] : [];
  });
}

export const diskFiles: Files = {
  log: (path) => new FileLogReader(onDisk(path), { blocking: true }),
  players: (path) => new FileGameInput(onDisk(path)),
  createAll,
  list: (folder) => entriesOf(folder)?.map(({ name }) => nameFrom(name)) ?? [],
  size: (path) => statOf(path)?.size,
  find: (path, extensions) => walk(path, extensions).sort(),
};
