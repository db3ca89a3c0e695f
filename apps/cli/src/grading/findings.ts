// What a report tells the author of one program.
import type { MarkedTopic } from '@arbitro/adapters/grading';
import { LAST_STEP, stepTitle } from '@arbitro/domain-capoccione';
import { printable, type TextStyle } from '../host/terminal.js';
import { plural } from '../messages.js';
import { linesOf, type Program } from './report.js';

interface Finding {
  readonly title: string;
  readonly lines: readonly string[];
}

/** The mark, and how it came about. */
export function summaryOf(program: Program): string[] {
  const { mark, topics, slips, reached, gaveUp } = program;
  const shares = topics.flatMap(({ earned }) => earned ?? []);
  const earned = `${shares.filter(Boolean).length} of ${plural(shares.length, 'topic')} earned`;
  const lines = [`Mark ${mark}/100: ${earned}${slips.length > 0 ? ', less 5 for slips' : ''}`];
  if (!reached || gaveUp?.kind === 'cannot-start') {
    return reached === 0 && slips.length === 0 && !gaveUp
      ? [...lines, 'It is not the kata at an earlier requirement either: no --up-to passes.']
      : lines;
  }
  return [
    ...lines,
    `It passes the kata up to requirement ${reached} of ${LAST_STEP}, which --up-to ${reached} grades.`,
    `Next is ${reached + 1}: ${stepTitle(reached + 1)}.`,
  ];
}

/** What its count of cases does not say of a topic's part in the mark. */
export function noteOn({ name, counted, earned, charged, failed, example }: MarkedTopic): string {
  if (!counted) return 'open in the statement: not counted';
  if (earned === false) return charged > 0 ? 'lost' : 'lost: never seen right';
  if (failed === 0 || !example) return '';
  const cause = example.slip ? 'slips only' : `failures charged to ${example.chargedTo ?? name}`;
  return earned ? `earned: ${cause}` : cause;
}

/** One bug often fails many topics with the same input, which is shown once. */
function faultsOf({ topics }: Program): Finding[] {
  // What costs marks comes first.
  const failing = topics
    .filter(({ example }) => example && !example.slip)
    .sort((a, b) => Number(b.earned === false) - Number(a.earned === false));
  const names = new Map<string, string[]>();
  for (const { name, counted, example } of failing) {
    const text = linesOf(example!).join('\n');
    const { chargedTo = name } = example!;
    const note = !counted
      ? ' (not counted)'
      : chargedTo === name
        ? ''
        : ` (charged to ${chargedTo})`;
    names.set(text, [...(names.get(text) ?? []), name + note]);
  }
  return [...names].map(([text, all]) => ({ title: all.join('; '), lines: text.split('\n') }));
}

export const slipsOf = ({ slips }: Program): Finding[] =>
  slips.map((example) => ({ title: `Slip: ${example.slip}`, lines: linesOf(example) }));

export function stopOf({ failedBuild, gaveUp }: Program): Finding[] {
  if (failedBuild) {
    const title = `The build failed, so no case was run: ${printable(failedBuild.message)}`;
    return [{ title, lines: [`$ ${failedBuild.command}`, ...failedBuild.errors].map(printable) }];
  }
  const reason = gaveUp?.kind === 'cannot-start' ? 'cannot be started' : 'not all cases were run';
  return gaveUp ? [{ title: `${reason}: ${printable(gaveUp.message)}`, lines: [] }] : [];
}

/** The slips, and then the faults that they were hiding. */
export const findingsOf = (program: Program): Finding[] => [
  ...slipsOf(program),
  ...faultsOf(program),
  ...stopOf(program),
];

export const drawFinding = ({ title, lines }: Finding, paint: TextStyle): string =>
  `${[paint.bold(title), ...lines.map((line) => `  ${line}`)].join('\n')}\n`;
