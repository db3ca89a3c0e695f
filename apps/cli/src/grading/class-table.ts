// The table at the end of the text report for a class, with a row for each program.
import type { TopicGrade } from '@arbitro/adapters/grading';
import { printable, type TextStyle } from '../host/terminal.js';
import { couldNotStart, type GradedProgram } from './class-report.js';
import { formatPassCount } from './describe-topic.js';

const MARK_WIDTH = 4;
const PASS_COUNT_WIDTH = 8;
const TOPIC_NUMBER_WIDTH = 2;

/** The columns show the topics by number, with a legend above, so that the table fits a screen. */
export function classTableLines(programs: readonly GradedProgram[], style: TextStyle): string[] {
  const { topics } = programs[0]!;
  const caseCounts = topics.map(({ passed, failed }) => passed + failed);
  const folderWidth = Math.max(...programs.map(({ folder }) => printable(folder).length));

  function formatCell(value: number, topicIndex: number): string {
    const width = Math.max(`${caseCounts[topicIndex]}`.length, TOPIC_NUMBER_WIDTH);
    return ` ${`${value}`.padStart(width)}`;
  }
  function formatRow(folder: string, mark: string, passCount: string, cells: string[]): string {
    return [
      folder.padEnd(folderWidth),
      mark.padStart(MARK_WIDTH),
      passCount.padStart(PASS_COUNT_WIDTH),
      cells.join(''),
    ].join(' ');
  }

  const topicNumbers = topics.map((_, index) => formatCell(index + 1, index));
  const programRows = programs.map((program) => {
    const { folder, mark } = program;
    const cells = program.topics.map((topic, index) =>
      colourByResult(formatCell(topic.passed, index), topic, style),
    );
    const row = formatRow(printable(folder), `${mark}`, formatPassCount(program), cells);
    return `${row}  ${notesOn(program).join(', ')}`.trimEnd();
  });
  return [
    style.bold('Marks, and cases passed by topic'),
    ...topics.map(legendLine),
    '',
    style.bold(formatRow('', 'mark', 'passed', topicNumbers)),
    style.dim(formatRow('', '', 'out of', caseCounts.map(formatCell))),
    ...programRows,
  ];
}

function legendLine({ name, counted }: TopicGrade, index: number): string {
  const number = `${index + 1}`.padStart(TOPIC_NUMBER_WIDTH);
  return counted ? `${number} ${name}` : `${number} ${name} (not counted)`;
}

function colourByResult(text: string, { failed, counted }: TopicGrade, style: TextStyle): string {
  if (failed === 0) return style.dim(text);
  return counted ? style.red(text) : style.yellow(text);
}

function notesOn(program: GradedProgram): string[] {
  const { failedBuild, gaveUp, slips, reached } = program;
  if (failedBuild) return ['the build failed'];
  if (couldNotStart(program)) return ['cannot be started'];
  const notes: string[] = [];
  if (gaveUp) notes.push('given up');
  if (slips.length > 0) notes.push('slips');
  if (reached) notes.push(`reached ${reached}`);
  return notes;
}
