import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

const folders = [];
afterAll(() => folders.forEach((folder) => rmSync(folder, { recursive: true })));

/** Writes files, given as path and text, into a folder. */
export function writeFiles(folder, files) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
}

/** Returns a temporary folder that holds these files. It is deleted after the tests. */
export function scratchTree(files) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'arbitro-tree-')));
  folders.push(folder);
  writeFiles(folder, files);
  return folder;
}
