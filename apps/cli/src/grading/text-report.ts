import { printable, type TextStyle } from '../host/terminal.js';
import { wrapText } from '../host/wrap-text.js';
import {
  couldNotStart,
  markedTopicsOf,
  REPORT_WIDTH,
  verdictOf,
  type ClassReport,
  type GradedProgram,
} from './class-report.js';
import { classTableLines } from './class-table.js';
import { describeMark, describeStepReached, whyLost } from './describe-mark.js';
import { allFindings, formatFinding } from './findings.js';

const VERDICT_WIDTH = 'earned'.length;

export function textReport(report: ClassReport, style: TextStyle): string {
  const { programs, seed, upTo } = report;
  const isClass = programs.length > 1;
  const lines = isClass ? classLines(programs, style) : programLines(programs[0]!, style);
  const total = isClass ? countPassingPrograms(programs) : countPassingCases(programs[0]!);
  const options = upTo === undefined ? `--seed ${seed}` : `--up-to ${upTo} --seed ${seed}`;
  const lastLine = `${style.bold(total)}. To repeat this, add ${options}`;
  return wrapText([...lines, lastLine, ''].join('\n'), REPORT_WIDTH);
}

function countPassingCases({ passed, failed }: GradedProgram): string {
  return `${passed}/${passed + failed} cases pass`;
}

function countPassingPrograms(programs: readonly GradedProgram[]): string {
  const passing = programs.filter(({ failed }) => failed === 0);
  return `${passing.length}/${programs.length} programs pass`;
}

function programLines(program: GradedProgram, style: TextStyle): string[] {
  const { folder, failed } = program;
  const folderNote = folder === '.' ? '' : ` (${printable(folder)})`;
  const lines = [
    style.bold(describeMark(program) + folderNote),
    ...describeStepReached(program),
    '',
    ...allFindings(program).map((finding) => formatFinding(finding, style)),
  ];
  if (!couldNotStart(program)) {
    lines.push(...verdictLines(program, style), '', ...notCountedLines(program, style));
    if (failed > 0)
      lines.push('One mistake can fail many cases, so the mark counts topics instead.');
  }
  return lines;
}

function verdictLines(program: GradedProgram, style: TextStyle): string[] {
  const topics = markedTopicsOf(program);
  const nameWidth = Math.max(...topics.map(({ name }) => name.length));
  const rows = topics.map((topic) => {
    const verdict = verdictOf(topic).padEnd(VERDICT_WIDTH);
    if (topic.earned) return `  ${style.green(verdict)}  ${topic.name}`;
    return `  ${style.red(verdict)}  ${topic.name.padEnd(nameWidth)}  ${whyLost(topic, program)}`;
  });
  return [style.bold('Topics'), ...rows];
}

/** Lists the open points on which the program differs from the grader, without their examples. */
function notCountedLines({ topics }: GradedProgram, style: TextStyle): string[] {
  const rows = topics.flatMap(({ name, counted, faults }) =>
    !counted && faults ? [`  ${name}: ${faults[0]!.rule}`] : [],
  );
  if (rows.length === 0) return [];
  return [
    style.bold('Differences that cost nothing, because the statement leaves them open'),
    ...rows,
    '',
  ];
}

function classLines(programs: readonly GradedProgram[], style: TextStyle): string[] {
  const findings = programs.flatMap((program) =>
    allFindings(program).map(({ title, lines }) =>
      formatFinding({ title: `${printable(program.folder)}: ${title}`, lines }, style),
    ),
  );
  return [...findings, ...classTableLines(programs, style), ''];
}
