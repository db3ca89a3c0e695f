// The table at the end of the text report for a class, with a row for each program.
import { printable, type TextStyle } from '../host/terminal.js';
import { padToWidth, widthOf } from '../host/wrap-text.js';
import { couldNotStart, markedTopicsOf, REPORT_WIDTH, type GradedProgram } from './class-report.js';

const MARK_WIDTH = 4;
const CELL_WIDTH = 3;

const toCell = (value: string | number): string => `${value}`.padStart(CELL_WIDTH);

/** The part of a row after the folder. */
const formatResults = (mark: string, cells: readonly string[]): string =>
  ` ${mark.padStart(MARK_WIDTH)} ${cells.join('')}`;

/** The columns show the topics by number, with a legend above, so that the table fits a screen. */
export function classTableLines(programs: readonly GradedProgram[], style: TextStyle): string[] {
  const topics = markedTopicsOf(programs[0]!);
  const topicNumbers = topics.map((_, index) => toCell(index + 1));
  const resultsHeading = formatResults('mark', topicNumbers);
  const roomForFolder = REPORT_WIDTH - resultsHeading.length;
  const folderWidths = programs.map(({ folder }) => widthOf(printable(folder)));
  const folderWidth = Math.max(0, ...folderWidths.filter((width) => width <= roomForFolder));
  const heading = ' '.repeat(folderWidth) + resultsHeading;

  /** A folder that is too wide for its column, and notes that do not fit, get lines of their own. */
  function programLines(program: GradedProgram): string[] {
    const cells = markedTopicsOf(program).map(({ earned }) =>
      earned ? style.green(toCell('+')) : style.red(toCell('-')),
    );
    const folder = printable(program.folder);
    const fitsColumn = widthOf(folder) <= folderWidth;
    const linesAbove = fitsColumn ? [] : [folder];
    const row =
      padToWidth(fitsColumn ? folder : '', folderWidth) + formatResults(`${program.mark}`, cells);
    const notes = notesOn(program).join(', ');
    if (notes === '') return [...linesAbove, row];
    const fitsBesideRow = `${heading}  ${notes}`.length <= REPORT_WIDTH;
    return fitsBesideRow ? [...linesAbove, `${row}  ${notes}`] : [...linesAbove, row, `  ${notes}`];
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
