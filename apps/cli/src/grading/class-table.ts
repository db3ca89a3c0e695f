// The table at the end of the text report for a class, with a row for each program.
import { printable, type TextStyle } from '../host/terminal.js';
import { couldNotStart, markedTopicsOf, REPORT_WIDTH, type GradedProgram } from './class-report.js';

const MARK_WIDTH = 4;
const CELL_WIDTH = 3;

const toCell = (value: string | number): string => `${value}`.padStart(CELL_WIDTH);

/** The columns show the topics by number, with a legend above, so that the table fits a screen. */
export function classTableLines(programs: readonly GradedProgram[], style: TextStyle): string[] {
  const topics = markedTopicsOf(programs[0]!);
  const folderWidth = Math.max(...programs.map(({ folder }) => printable(folder).length));
  const formatRow = (folder: string, mark: string, cells: string[]): string =>
    `${folder.padEnd(folderWidth)} ${mark.padStart(MARK_WIDTH)} ${cells.join('')}`;
  const heading = formatRow(
    '',
    'mark',
    topics.map((_, index) => toCell(index + 1)),
  );

  function programLines(program: GradedProgram): string[] {
    const cells = markedTopicsOf(program).map(({ earned }) =>
      earned ? style.green(toCell('+')) : style.red(toCell('-')),
    );
    const row = formatRow(printable(program.folder), `${program.mark}`, cells);
    const notes = notesOn(program).join(', ');
    if (notes === '') return [row];
    const fitsBesideRow = `${heading}  ${notes}`.length <= REPORT_WIDTH;
    return fitsBesideRow ? [`${row}  ${notes}`] : [row, `  ${notes}`];
  }

  return [
    style.bold('Marks, and topics earned (+) or lost (-)'),
    ...topics.map(({ name }, index) => `${toCell(index + 1)} ${name}`),
    '',
    style.bold(heading),
    ...programs.flatMap(programLines),
  ];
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
