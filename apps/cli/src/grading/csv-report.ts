import type { TopicGrade } from '@arbitro/adapters/grading';
import { printable } from '../host/terminal.js';
import { markedTopicsOf, verdictOf, type ClassReport, type GradedProgram } from './class-report.js';
import { describeFailure } from './describe-example.js';

interface Column {
  readonly heading: string;
  valueFor(program: GradedProgram): string | number;
}

const FOLDER_COLUMN: Column = { heading: 'folder', valueFor: ({ folder }) => folder };
const MARK_COLUMN: Column = { heading: 'mark', valueFor: ({ mark }) => mark };

/** Writes a row for each program. Users rely on the order of the columns, so add new ones at the end. */
export function csvReport({ game, seed, programs }: ClassReport): string {
  const columns: Column[] = [
    FOLDER_COLUMN,
    { heading: 'passed', valueFor: ({ passed }) => passed },
    { heading: 'failed', valueFor: ({ failed }) => failed },
    ...programs[0]!.topics.map(passedCasesColumn),
    { heading: 'first failure', valueFor: describeFirstFailure },
    { heading: 'seed', valueFor: () => seed },
    MARK_COLUMN,
  ];
  if (game === 'capoccione')
    columns.push({ heading: 'reached', valueFor: ({ reached }) => reached ?? '' });
  return toCsv(columns, programs);
}

/** Writes a CSV for a mark book: each program's mark, and whether it earned or lost each topic. */
export function marksReport({ programs }: ClassReport): string {
  const verdictColumns = markedTopicsOf(programs[0]!).map(({ name }, index): Column => ({
    heading: name,
    valueFor: (program) => verdictOf(markedTopicsOf(program)[index]!),
  }));
  return toCsv([FOLDER_COLUMN, MARK_COLUMN, ...verdictColumns], programs);
}

function toCsv(columns: readonly Column[], programs: readonly GradedProgram[]): string {
  const headings = columns.map(({ heading }) => heading);
  const rows = programs.map((program) => columns.map(({ valueFor }) => valueFor(program)));
  return [headings, ...rows].map((row) => `${row.map(escapeCell).join(',')}\r\n`).join('');
}

/** The column with the number of cases that each program passed in one topic. */
function passedCasesColumn({ name, counted, passed, failed }: TopicGrade, index: number): Column {
  return {
    heading: `${name} (of ${passed + failed}${counted ? '' : ', not counted'})`,
    valueFor: ({ topics }) => topics[index]!.passed,
  };
}

function describeFirstFailure(program: GradedProgram): string {
  const topic = program.topics.find(({ counted, failed }) => counted && failed > 0);
  return topic ? describeFailure(topic, program) : '';
}

/**
 * A `'` goes before anything that would start a formula. That also applies after a semicolon,
 * because some spreadsheets start a new cell there, even inside quotes.
 */
function escapeCell(value: string | number): string {
  const text = printable(`${value}`).replace(/(^|;)(?=[\s"]*[=+\-@])/g, "$1'");
  return /[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
