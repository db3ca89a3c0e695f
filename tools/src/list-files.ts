import { readdirSync } from 'node:fs';
import { join } from 'node:path';

const GENERATED_FOLDERS = ['node_modules', 'dist', 'out-tsc', 'coverage'];

/** Lists the files under a folder, apart from those that are installed or built. */
export const listSourceFiles = (folder: string): string[] =>
  readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (!entry.isDirectory()) return [path];
    return GENERATED_FOLDERS.includes(entry.name) ? [] : listSourceFiles(path);
  });
