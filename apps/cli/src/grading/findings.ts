// What a report tells the author of one program: each slip and each fault once, with its cost.
import type { Example, MarkedTopic } from '@arbitro/adapters/grading';
import { printable, type TextStyle } from '../host/terminal.js';
import { plural } from '../messages.js';
import { couldNotStart, markedTopicsOf, SLIP_POINTS, type GradedProgram } from './class-report.js';
import { describeExample } from './describe-example.js';

/** One thing that is wrong with a program. */
export interface Finding {
  readonly title: string;
  readonly lines: readonly string[];
}

/** A bug in a counted topic. */
interface Fault {
  /** The number by which the report refers to it, from 1. */
  readonly number: number;
  readonly topic: MarkedTopic;
  readonly example: Example;
}

export const allFindings = (program: GradedProgram): Finding[] => [
  ...slipFindings(program),
  ...faultsOf(program).map((fault) => faultFinding(fault, program)),
  ...notRunFindings(program),
];

/** Slips are charged only once, so the first one shows the cost for all of them. */
export function slipFindings(program: GradedProgram): Finding[] {
  const hasPointsToLose = program.topics.some(({ earned }) => earned);
  return program.slips.map((example, index) => {
    const cost = index === 0 && hasPointsToLose ? `${SLIP_POINTS} points` : 'nothing more';
    return { title: `Slip: ${example.slip} (costs ${cost})`, lines: describeExample(example) };
  });
}

export const faultsOf = ({ topics }: GradedProgram): Fault[] =>
  topics
    .filter(({ counted }) => counted)
    .flatMap((topic) => (topic.faults ?? []).map((example) => ({ topic, example })))
    .map((fault, index) => ({ ...fault, number: index + 1 }));

export const faultFinding = (fault: Fault, program: GradedProgram): Finding => ({
  title: `Fault ${fault.number}: ${fault.topic.name} (${describeCost(fault, program)})`,
  lines: describeExample(fault.example),
});

/** The first fault of a topic costs that topic, and the topics that cannot be checked because of it. */
function describeCost({ topic, example }: Fault, program: GradedProgram): string {
  if (example !== topic.faults?.[0]) return 'this topic is lost already';
  const markedTopics = markedTopicsOf(program);
  const lostCount = markedTopics.filter(
    ({ name, blockedBy }) => name === topic.name || blockedBy === topic.name,
  ).length;
  const points = Number(((100 * lostCount) / markedTopics.length).toFixed(1));
  return `costs ${plural(lostCount, 'topic')}, ${points} points`;
}

/** Says why cases were not run, if any were not. */
export function notRunFindings(program: GradedProgram): Finding[] {
  const { failedBuild, gaveUp } = program;
  if (failedBuild) {
    const title = `The build failed, so no case was run: ${printable(failedBuild.message)}`;
    return [{ title, lines: [`$ ${failedBuild.command}`, ...failedBuild.errors].map(printable) }];
  }
  if (!gaveUp) return [];
  const result = couldNotStart(program)
    ? 'The program cannot be started'
    : 'Not all cases were run';
  return [{ title: `${result}: ${printable(gaveUp.message)}`, lines: [] }];
}

export function formatFinding({ title, lines }: Finding, style: TextStyle): string {
  const indentedLines = lines.map((line) => `  ${line}\n`);
  return `${style.bold(title)}\n${indentedLines.join('')}`;
}
