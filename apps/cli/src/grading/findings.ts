// What a report tells the author of one program.
import type { MarkedTopic } from '@arbitro/adapters/grading';
import { LAST_STEP, stepTitle } from '@arbitro/domain-capoccione';
import { printable, type TextStyle } from '../host/terminal.js';
import { plural } from '../messages.js';
import { couldNotStart, type GradedProgram } from './class-report.js';
import { describeExample } from './describe-topic.js';

/** One thing that is wrong with a program. */
interface Finding {
  readonly title: string;
  readonly lines: readonly string[];
}

export function describeMark({ mark, topics, slips }: GradedProgram): string {
  const markedTopics = topics.filter(({ earned }) => earned !== undefined);
  const earnedTopics = markedTopics.filter(({ earned }) => earned);
  const earned = `${earnedTopics.length} of ${plural(markedTopics.length, 'topic')} earned`;
  const penalty = slips.length > 0 ? ', less 5 for slips' : '';
  return `Mark ${mark}/100: ${earned}${penalty}`;
}

/** Says which requirements a failing Capoccione passes. There are no lines if there is nothing to say. */
export function describeStepReached(program: GradedProgram): string[] {
  const { reached, slips, gaveUp } = program;
  if (reached === undefined || couldNotStart(program)) return [];
  if (reached > 0)
    return [
      `It passes the kata up to requirement ${reached} of ${LAST_STEP}, which --up-to ${reached} grades.`,
      `Next is ${reached + 1}: ${stepTitle(reached + 1)}.`,
    ];
  // Slips and time-outs fail every requirement too, so with them the result would mislead.
  if (slips.length > 0 || gaveUp) return [];
  return ['It is not the kata at an earlier requirement either: no --up-to passes.'];
}

export const allFindings = (program: GradedProgram): Finding[] => [
  ...slipFindings(program),
  ...faultFindings(program),
  ...notRunFindings(program),
];

export const slipFindings = ({ slips }: GradedProgram): Finding[] =>
  slips.map((example) => ({ title: `Slip: ${example.slip}`, lines: describeExample(example) }));

/** One bug often gives many topics the same example. It is shown once, with all their names. */
function faultFindings({ topics }: GradedProgram): Finding[] {
  const lostTopics = topics.filter(({ earned }) => earned === false);
  const otherTopics = topics.filter(({ earned }) => earned !== false);
  const labelsByExample = new Map<string, string[]>();
  for (const topic of [...lostTopics, ...otherTopics]) {
    if (!topic.example || topic.example.slip) continue;
    const text = describeExample(topic.example).join('\n');
    labelsByExample.set(text, [...(labelsByExample.get(text) ?? []), labelOf(topic)]);
  }
  return [...labelsByExample].map(([text, labels]) => ({
    title: labels.join('; '),
    lines: text.split('\n'),
  }));
}

function labelOf({ name, counted, example }: MarkedTopic): string {
  if (!counted) return `${name} (not counted)`;
  const chargedTo = example?.chargedTo ?? name;
  return chargedTo === name ? name : `${name} (charged to ${chargedTo})`;
}

/** Says why cases were not run, if any were not. */
export function notRunFindings(program: GradedProgram): Finding[] {
  const { failedBuild, gaveUp } = program;
  if (failedBuild) {
    const title = `The build failed, so no case was run: ${printable(failedBuild.message)}`;
    return [{ title, lines: [`$ ${failedBuild.command}`, ...failedBuild.errors].map(printable) }];
  }
  if (!gaveUp) return [];
  const result = couldNotStart(program) ? 'cannot be started' : 'not all cases were run';
  return [{ title: `${result}: ${printable(gaveUp.message)}`, lines: [] }];
}

export function formatFinding({ title, lines }: Finding, style: TextStyle): string {
  const indentedLines = lines.map((line) => `  ${line}\n`);
  return `${style.bold(title)}\n${indentedLines.join('')}`;
}
