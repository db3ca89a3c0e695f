import { createHash } from 'node:crypto';
import type { NewFile } from '../host/new-files.js';
import type { Report } from './report.js';

/** Each failing input beside its expected output. A name holds a digest, so a later run overwrites nothing. */
export function filesToSave({ game, programs }: Report): NewFile[] {
  const files = programs.flatMap(({ folder, topics }) =>
    topics.flatMap(({ name, example }) => {
      if (!example) return [];
      const digest = createHash('sha256')
        .update(folder + example.input)
        .digest('hex')
        .slice(0, 6);
      const words = `${folder.slice(-40)} ${name} ${example.args}`.match(/[\p{L}\p{N}+]+/gu)!;
      const stem = [...words, digest].join('-');
      return [
        { name: `${stem}.${game === 'uno' ? 'uno' : 'txt'}`, text: example.input },
        { name: `${stem}.out`, text: example.expectedOutput },
      ];
    }),
  );
  return [...new Map(files.map((file) => [file.name, file])).values()];
}
