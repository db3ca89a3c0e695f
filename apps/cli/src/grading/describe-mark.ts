// The sentences at the top of a report, and the verdict on each topic.
import type { MarkedTopic } from '@arbitro/adapters/grading';
import { LAST_STEP, stepTitle } from '@arbitro/domain-capoccione';
import { plural } from '../messages.js';
import { markedTopicsOf, SLIP_POINTS, type GradedProgram } from './class-report.js';
import { faultsOf } from './findings.js';

export function describeMark(program: GradedProgram): string {
  const markedTopics = markedTopicsOf(program);
  const earnedCount = markedTopics.filter(({ earned }) => earned).length;
  const total = plural(markedTopics.length, 'topic');
  const sentence = `Mark ${program.mark}/100: ${earnedCount} of ${total} earned`;
  if (program.slips.length > 0 && earnedCount > 0)
    return `${sentence}, less ${SLIP_POINTS} for slips`;
  if (program.failed > 0 && earnedCount === markedTopics.length)
    return `${sentence}, less 1 because not every case passes`;
  return sentence;
}

/** Says which requirements an unfinished Capoccione passes. Other programs get no lines. */
export function describeStepReached({ reached }: GradedProgram): string[] {
  if (!reached) return [];
  return [
    `It passes the kata up to requirement ${reached} of ${LAST_STEP}, which --up-to ${reached} grades.`,
    `Next is ${reached + 1}: ${stepTitle(reached + 1)}.`,
  ];
}

/** Says why a topic is lost, by pointing to the faults in the same report. */
export function whyLost({ name, blockedBy }: MarkedTopic, program: GradedProgram): string {
  const numbers = faultsOf(program)
    .filter(({ topic }) => topic.name === (blockedBy ?? name))
    .map(({ number }) => number);
  if (numbers.length === 0) return 'its cases were not run';
  const faults = `${numbers.length === 1 ? 'fault' : 'faults'} ${numbers.join(', ')}`;
  return blockedBy ? `cannot be checked until you fix ${faults}` : `see ${faults}`;
}
