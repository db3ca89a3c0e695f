// `--save` writes each failing input, and its expected output beside it.
import type { Example } from '@arbitro/adapters/grading';
import { createHash } from 'node:crypto';
import type { NewFile } from '../host/new-files.js';
import type { ClassReport } from './class-report.js';

const HASH_LENGTH = 6;
const MAX_FOLDER_LENGTH = 40;

/** Lists two files for each example. A folder that was named twice gets its files once. */
export function filesToSave({ game, programs }: ClassReport): NewFile[] {
  const inputExtension = game === 'uno' ? 'uno' : 'txt';
  const textsByName = new Map<string, string>();
  for (const { folder, topics } of programs) {
    for (const { name, example } of topics) {
      if (!example) continue;
      const stem = stemOf(folder, name, example);
      textsByName.set(`${stem}.${inputExtension}`, example.input);
      textsByName.set(`${stem}.out`, example.expectedOutput);
    }
  }
  return [...textsByName].map(([name, text]) => ({ name, text }));
}

/** The name ends with a hash of the input, so that another input never gets the same name. */
function stemOf(folder: string, topic: string, { input, args }: Example): string {
  const hash = createHash('sha256')
    .update(folder + input)
    .digest('hex');
  const label = [folder.slice(-MAX_FOLDER_LENGTH), topic, ...args].join(' ');
  const words = label.match(/[\p{L}\p{N}+]+/gu)!;
  return [...words, hash.slice(0, HASH_LENGTH)].join('-');
}
