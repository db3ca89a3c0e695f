import type { TopicGrade } from '@arbitro/adapters/grading';
import { printable } from '../host/terminal.js';
import type { ClassReport, GradedProgram } from './class-report.js';
import { describeFailure } from './describe-topic.js';

interface Column {
  readonly heading: string;
  valueFor(program: GradedProgram): string | number;
}

/** Writes a row for each program. Users rely on the order of the columns, so add new ones at the end. */
export function csvReport({ game, seed, programs }: ClassReport): string {
  const columns: Column[] = [
    { heading: 'folder', valueFor: ({ folder }) => folder },
    { heading: 'passed', valueFor: ({ passed }) => passed },
    { heading: 'failed', valueFor: ({ failed }) => failed },
    ...programs[0]!.topics.map(topicColumn),
    { heading: 'first failure', valueFor: describeFirstFailure },
    { heading: 'seed', valueFor: () => seed },
    { heading: 'mark', valueFor: ({ mark }) => mark },
  ];
  if (game === 'capoccione')
    columns.push({ heading: 'reached', valueFor: ({ reached }) => reached ?? '' });

  const headings = columns.map(({ heading }) => heading);
  const rows = programs.map((program) => columns.map(({ valueFor }) => valueFor(program)));
  return [headings, ...rows].map((row) => `${row.map(escapeCell).join(',')}\r\n`).join('');
}

/** The column with the number of cases that each program passed in one topic. */
function topicColumn({ name, counted, passed, failed }: TopicGrade, index: number): Column {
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
