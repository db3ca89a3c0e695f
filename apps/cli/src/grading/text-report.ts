import { printable, type Paint } from '../host/terminal.js';
import { linesOf, markOf, type Report } from './report.js';

type Program = Report['programs'][number];

function drawTopics({ topics }: Program, paint: Paint): string[] {
  const width = Math.max(...topics.map(({ name }) => name.length));
  return topics.map((topic) => {
    const sign =
      topic.failed === 0
        ? paint.green('pass')
        : topic.counted
          ? paint.red('FAIL')
          : paint.yellow('diff');
    const note = topic.counted ? '' : paint.dim('  open in the statement: not counted');
    return `${sign}  ${topic.name.padEnd(width)} ${markOf(topic).padStart(7)}${note}`;
  });
}

/** Folders by topics. The topics are numbered, so that a class fits a screen. */
function drawClass({ programs }: Report, paint: Paint): string[] {
  const { topics } = programs[0]!;
  const width = Math.max(...programs.map(({ folder }) => printable(folder).length));
  const widths = topics.map(({ passed, failed }) => Math.max(`${passed + failed}`.length, 2) + 1);
  const rows = programs.map((program) => {
    const cells = program.topics.map(({ failed, counted }, i) =>
      failed === 0
        ? paint.dim('.'.padStart(widths[i]!))
        : (counted ? paint.red : paint.yellow)(`${failed}`.padStart(widths[i]!)),
    );
    return `${printable(program.folder).padEnd(width)} ${markOf(program).padStart(8)} ${cells.join('')}`;
  });
  return [
    paint.bold('Failed cases, by topic'),
    ...topics.map(
      ({ name, counted }, i) =>
        `${`${i + 1}`.padStart(2)} ${name}${counted ? '' : ' (not counted)'}`,
    ),
    '',
    paint.bold(
      `${''.padEnd(width)}   passed ${topics.map((_, i) => `${i + 1}`.padStart(widths[i]!)).join('')}`,
    ),
    ...rows,
  ];
}

/** One bug often fails many topics with the same input, which is shown once. */
function drawFailures(
  { folder, topics, gaveUp }: Program,
  isAlone: boolean,
  paint: Paint,
): string[] {
  const prefix = isAlone ? '' : `${printable(folder)}: `;
  const names = new Map<string, string[]>();
  for (const { name, counted, example } of topics) {
    if (!example) continue;
    const text = linesOf(example)
      .map((line) => `  ${line}`)
      .join('\n');
    names.set(text, [...(names.get(text) ?? []), counted ? name : `${name} (not counted)`]);
  }
  const reason = gaveUp?.kind === 'cannot-start' ? 'cannot be started' : 'not all cases were run';
  return [
    ...[...names].map(([text, all]) => `${paint.bold(prefix + all.join('; '))}\n${text}\n`),
    ...(gaveUp ? [`${paint.bold(prefix + reason)}: ${printable(gaveUp.message)}\n`] : []),
  ];
}

export function textReport(report: Report, paint: Paint): string {
  const { programs, seed } = report;
  const only = programs.length === 1 && programs[0]!.folder === '.' ? programs[0] : undefined;
  const failures = programs.flatMap((program) => drawFailures(program, !!only, paint));
  const passing = programs.filter(({ failed }) => failed === 0).length;
  const total = only ? `${markOf(only)} cases pass` : `${passing}/${programs.length} programs pass`;
  const table = only ? drawTopics(only, paint) : drawClass(report, paint);
  return [
    ...failures,
    ...table,
    '',
    `${paint.bold(total)}. To repeat this, add --seed ${seed}\n`,
  ].join('\n');
}
