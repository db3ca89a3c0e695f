// One report a folder, to hand back. It says nothing of anyone else.
import { basename, resolve, sep } from 'node:path';
import type { NewFile } from '../host/new-files.js';
import { PLAIN_STYLE } from '../host/terminal.js';
import type { Report } from './report.js';
import { textReport } from './text-report.js';

/** A character takes up to four bytes, and a file's name may have 255. */
const NAME_LENGTH = 60;

/** A file's name for each folder: its path from where they all part, in harmless characters. */
export function feedbackNames(folders: readonly string[]): string[] {
  const paths = folders.map((folder) => resolve(folder).split(sep));
  const parting = paths[0]!.findIndex((part, i) => paths.some((path) => path[i] !== part));
  const taken = new Set<string>();
  return paths.map((path) => {
    const own = (parting < 0 ? '' : path.slice(parting).join('-')) || basename(path.join(sep));
    const harmless = own.normalize().replace(/[^\p{L}\p{M}\p{N}_.-]+|^[.-]+/gu, '_');
    const stem = [...harmless].slice(0, NAME_LENGTH).join('') || '_';
    let name = `${stem}.txt`;
    // Many disks take Ada and ada for one name.
    for (let n = 2; taken.has(name.toLowerCase()); n++) name = `${stem}-${n}.txt`;
    taken.add(name.toLowerCase());
    return name;
  });
}

export function feedbackFiles(report: Report): NewFile[] {
  const names = feedbackNames(report.programs.map(({ folder }) => folder));
  return report.programs.map((program, i) => ({
    name: names[i]!,
    text: textReport({ ...report, programs: [program] }, PLAIN_STYLE),
  }));
}
