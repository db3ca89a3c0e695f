// `--feedback` writes a report for each student. A report says nothing about the other students.
import { resolve, sep } from 'node:path';
import type { NewFile } from '../host/new-files.js';
import { PLAIN_STYLE } from '../host/terminal.js';
import type { ClassReport } from './class-report.js';
import { textReport } from './text-report.js';

/**
 * A stem is a file name without its extension. A file name can have 255 bytes, and a character
 * takes up to four.
 */
const MAX_STEM_LENGTH = 60;

export function feedbackFiles(report: ClassReport): NewFile[] {
  const names = feedbackNames(report.programs.map(({ folder }) => folder));
  return report.programs.map((program, index) => ({
    name: names[index]!,
    text: textReport({ ...report, programs: [program] }, PLAIN_STYLE),
  }));
}

/**
 * Gives each folder a file name of its own, such as `ada.txt` for `class/ada`. If that name is taken,
 * it gets `ada~2.txt`. No stem contains a `~`, so that cannot be the name of another student.
 */
export function feedbackNames(folders: readonly string[]): string[] {
  const students = withoutCommonParent(folders).map((label, index) => {
    const stem = toSafeStem(label);
    return { index, stem, keepsOwnName: stem === label };
  });
  // The folder `a_b` gets `a_b.txt`, even if the folder `a b` comes before it.
  const ownNamesFirst = students.toSorted(
    (a, b) => Number(b.keepsOwnName) - Number(a.keepsOwnName),
  );

  const names: string[] = [];
  const usesByStem = new Map<string, number>();
  for (const { index, stem } of ownNamesFirst) {
    // Stems are compared in lower case, because many file systems ignore letter case.
    const use = (usesByStem.get(stem.toLowerCase()) ?? 0) + 1;
    usesByStem.set(stem.toLowerCase(), use);
    names[index] = use === 1 ? `${stem}.txt` : `${stem}~${use}.txt`;
  }
  return names;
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
