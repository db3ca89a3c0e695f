import { printable, type TextStyle } from '../host/terminal.js';
import { drawFinding, findingsOf, noteOn, summaryOf } from './findings.js';
import { casesOf, type Program, type Report } from './report.js';

const HOW_MARKS_WORK = `A failed case is charged to the topic of its first wrong line. A topic is earned if it has no
charge and was seen right. Slips of wording fail their cases, but cost 5 points in all.`;

const repeatOf = ({ seed, upTo }: Report): string =>
  `To repeat this, add ${upTo === undefined ? '' : `--up-to ${upTo} `}--seed ${seed}\n`;

function drawTopics({ topics }: Program, paint: TextStyle): string[] {
  const width = Math.max(...topics.map(({ name }) => name.length));
  return topics.map((topic) => {
    const sign =
      topic.failed === 0
        ? paint.green('pass')
        : topic.counted
          ? paint.red('FAIL')
          : paint.yellow('diff');
    const note = noteOn(topic);
    return `${sign}  ${topic.name.padEnd(width)} ${casesOf(topic).padStart(7)}${note && paint.dim(`  ${note}`)}`;
  });
}

function drawProgram(report: Report, program: Program, paint: TextStyle): string[] {
  const { folder, failed, gaveUp } = program;
  const [mark, ...more] = summaryOf(program);
  const wasRun = gaveUp?.kind !== 'cannot-start';
  return [
    paint.bold(folder === '.' ? mark! : `${mark} (${printable(folder)})`),
    ...more,
    '',
    ...findingsOf(program).map((finding) => drawFinding(finding, paint)),
    ...(wasRun ? [...drawTopics(program, paint), ''] : []),
    ...(wasRun && failed > 0 ? [HOW_MARKS_WORK, ''] : []),
    `${paint.bold(`${casesOf(program)} cases pass`)}. ${repeatOf(report)}`,
  ];
}

function remarkOn({ failedBuild, gaveUp, slips, reached }: Program): string {
  if (failedBuild) return 'the build failed';
  if (gaveUp?.kind === 'cannot-start') return 'cannot be started';
  return [gaveUp && 'given up', slips.length > 0 && 'slips', reached && `reached ${reached}`]
    .filter(Boolean)
    .join(', ');
}

/** Folders by topics. The topics are numbered, so that a class fits a screen. */
function drawTable({ programs }: Report, paint: TextStyle): string[] {
  const { topics } = programs[0]!;
  const width = Math.max(...programs.map(({ folder }) => printable(folder).length));
  const totals = topics.map(({ passed, failed }) => passed + failed);
  const cell = (value: number, i: number): string =>
    `${value}`.padStart(Math.max(`${totals[i]}`.length, 2) + 1);
  const row = (name: string, mark: string, cases: string, cells: readonly string[]): string =>
    `${name.padEnd(width)} ${mark.padStart(4)} ${cases.padStart(8)} ${cells.join('')}`;
  const rows = programs.map((program) => {
    const cells = program.topics.map(({ passed, failed, counted }, i) =>
      (failed === 0 ? paint.dim : counted ? paint.red : paint.yellow)(cell(passed, i)),
    );
    const line = row(printable(program.folder), `${program.mark}`, casesOf(program), cells);
    return `${line}  ${remarkOn(program)}`.trimEnd();
  });
  return [
    paint.bold('Marks, and cases passed by topic'),
    ...topics.map(
      ({ name, counted }, i) =>
        `${`${i + 1}`.padStart(2)} ${name}${counted ? '' : ' (not counted)'}`,
    ),
    '',
    paint.bold(
      row(
        '',
        'mark',
        'passed',
        totals.map((_, i) => cell(i + 1, i)),
      ),
    ),
    paint.dim(row('', '', 'out of', totals.map(cell))),
    ...rows,
  ];
}

function drawClass(report: Report, paint: TextStyle): string[] {
  const { programs } = report;
  const findings = programs.flatMap((program) =>
    findingsOf(program).map(({ title, lines }) =>
      drawFinding({ title: `${printable(program.folder)}: ${title}`, lines }, paint),
    ),
  );
  const passing = programs.filter(({ failed }) => failed === 0).length;
  return [
    ...findings,
    ...drawTable(report, paint),
    '',
    `${paint.bold(`${passing}/${programs.length} programs pass`)}. ${repeatOf(report)}`,
  ];
}

export function textReport(report: Report, paint: TextStyle): string {
  const [first, second] = report.programs;
  return (second ? drawClass(report, paint) : drawProgram(report, first!, paint)).join('\n');
}
