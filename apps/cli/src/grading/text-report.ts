import type { TopicGrade } from '@arbitro/adapters/grading';
import { printable, type TextStyle } from '../host/terminal.js';
import { couldNotStart, type ClassReport, type GradedProgram } from './class-report.js';
import { classTableLines } from './class-table.js';
import { describeEffectOnMark, formatPassCount } from './describe-topic.js';
import { allFindings, describeMark, describeStepReached, formatFinding } from './findings.js';

const HOW_MARKS_WORK = `A failed case is charged to the topic of its first wrong line. A topic is earned if it has no
charge and was seen right. Slips of wording fail their cases, but cost 5 points in all.`;

const PASS_COUNT_WIDTH = 7;

export function textReport(report: ClassReport, style: TextStyle): string {
  const { programs, seed, upTo } = report;
  const lines =
    programs.length > 1 ? classLines(programs, style) : programLines(programs[0]!, style);
  // The last line is the total, and the hint goes on that same line.
  const options = upTo === undefined ? `--seed ${seed}` : `--up-to ${upTo} --seed ${seed}`;
  return `${lines.join('\n')}. To repeat this, add ${options}\n`;
}

function programLines(program: GradedProgram, style: TextStyle): string[] {
  const folderNote = program.folder === '.' ? '' : ` (${printable(program.folder)})`;
  const lines = [
    style.bold(describeMark(program) + folderNote),
    ...describeStepReached(program),
    '',
    ...allFindings(program).map((finding) => formatFinding(finding, style)),
  ];
  if (!couldNotStart(program)) {
    lines.push(...topicLines(program, style), '');
    if (program.failed > 0) lines.push(HOW_MARKS_WORK, '');
  }
  return [...lines, style.bold(`${formatPassCount(program)} cases pass`)];
}

function topicLines({ topics }: GradedProgram, style: TextStyle): string[] {
  const nameWidth = Math.max(...topics.map(({ name }) => name.length));
  return topics.map((topic) => {
    const passCount = formatPassCount(topic).padStart(PASS_COUNT_WIDTH);
    const line = `${statusOf(topic, style)}  ${topic.name.padEnd(nameWidth)} ${passCount}`;
    const effect = describeEffectOnMark(topic);
    return effect ? line + style.dim(`  ${effect}`) : line;
  });
}

function statusOf({ failed, counted }: TopicGrade, style: TextStyle): string {
  if (failed === 0) return style.green('pass');
  return counted ? style.red('FAIL') : style.yellow('diff');
}

function classLines(programs: readonly GradedProgram[], style: TextStyle): string[] {
  const findings = programs.flatMap((program) =>
    allFindings(program).map(({ title, lines }) =>
      formatFinding({ title: `${printable(program.folder)}: ${title}`, lines }, style),
    ),
  );
  const passingCount = programs.filter(({ failed }) => failed === 0).length;
  return [
    ...findings,
    ...classTableLines(programs, style),
    '',
    style.bold(`${passingCount}/${programs.length} programs pass`),
  ];
}
