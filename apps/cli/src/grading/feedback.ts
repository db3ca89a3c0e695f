// `--feedback` writes a report for each student. A report says nothing about the other students.
import { resolve, sep } from 'node:path';
import type { NewFile } from '../host/new-files.js';
import { PLAIN_STYLE } from '../host/terminal.js';
import type { ClassReport } from './class-report.js';
import { textReport } from './text-report.js';

/** A file name can have 255 bytes, and a character takes up to four. */
const MAX_STEM_LENGTH = 60;

export function feedbackFiles(report: ClassReport): NewFile[] {
  const names = feedbackNames(report.programs.map(({ folder }) => folder));
  return report.programs.map((program, index) => ({
    name: names[index]!,
    text: textReport({ ...report, programs: [program] }, PLAIN_STYLE),
  }));
}

/** Gives each folder a file name of its own, such as `ada.txt` for `class/ada`. */
export function feedbackNames(folders: readonly string[]): string[] {
  // Names are compared in lower case, because many file systems ignore letter case.
  const takenNames = new Set<string>();
  return withoutCommonParent(folders).map((label) => {
    const stem = toSafeStem(label);
    let name = `${stem}.txt`;
    for (let copy = 2; takenNames.has(name.toLowerCase()); copy++) name = `${stem}-${copy}.txt`;
    takenNames.add(name.toLowerCase());
    return name;
  });
}

/** Drops the start that all paths share, and joins the rest with `-`. If nothing is left, the last part is kept. */
function withoutCommonParent(folders: readonly string[]): string[] {
  const paths = folders.map((folder) => resolve(folder).split(sep));
  const firstDifference = paths[0]!.findIndex((part, i) => paths.some((path) => path[i] !== part));
  return paths.map((path) => {
    const ownPart = firstDifference < 0 ? '' : path.slice(firstDifference).join('-');
    return ownPart || path.at(-1)!;
  });
}

/** Replaces unusual characters, and a leading `.` or `-`, which would hide the file or look like an option. */
function toSafeStem(label: string): string {
  const safe = label.normalize().replace(/[^\p{L}\p{M}\p{N}_.-]+|^[.-]+/gu, '_');
  return [...safe].slice(0, MAX_STEM_LENGTH).join('') || '_';
}
