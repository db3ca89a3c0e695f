import { FileGameInput, FileLogReader, FileOutputSink } from '@arbitro/adapters/file';
import { IoError } from '@arbitro/adapters/text';
import type { MoveSource, SequenceSource } from '@arbitro/domain-capoccione';
import type { LogReader, OutputSink } from '@arbitro/domain-uno';
import { lstat, mkdir, readdir, stat } from 'node:fs/promises';
import { extname, join } from 'node:path';

/** Makes the adapters for paths that only the command line knows. */
export interface Files {
  log(path: string): LogReader;
  players(path: string): SequenceSource & MoveSource & { close(): Promise<void> };
  /** A sink that refuses to overwrite. */
  create(path: string): OutputSink;
  createFolder(path: string): Promise<void>;
  exists(path: string): Promise<boolean>;
  /** In bytes; 0 if unknown. */
  size(path: string): Promise<number>;
  /** The files under a folder with one of these extensions, sorted; any other path as it is. */
  find(path: string, extensions: readonly string[]): Promise<string[]>;
}

async function walk(path: string, extensions: readonly string[]): Promise<string[]> {
  const entries = await readdir(path, { withFileTypes: true }).catch(() => undefined);
  // Reading this path will tell a file from a folder that cannot be listed.
  if (!entries) return [path];
  const found: string[][] = [];
  for (const entry of entries) {
    const child = join(path, entry.name);
    const isWanted = extensions.includes(extname(entry.name).toLowerCase());
    if (entry.isDirectory()) found.push(await walk(child, extensions));
    else if (isWanted && (entry.isFile() || entry.isSymbolicLink())) found.push([child]);
  }
  return found.flat();
}

export const diskFiles: Files = {
  log: (path) => new FileLogReader(path),
  players: (path) => new FileGameInput(path),
  create: (path) => new FileOutputSink(path),
  async createFolder(path) {
    await mkdir(path, { recursive: true }).catch((error: unknown) => {
      throw IoError.from(path, error);
    });
  },
  exists: (path) => lstat(path).then(Boolean, () => false),
  size: (path) =>
    stat(path).then(
      ({ size }) => size,
      () => 0,
    ),
  find: async (path, extensions) => (await walk(path, extensions)).sort(),
};
