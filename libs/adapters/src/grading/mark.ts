import type { MarkedGrade } from './results.js';

const FULL_MARK = 100;

/** All slips together cost this much. */
const SLIP_PENALTY = 5;

/** The mark is the percentage of topics earned. Only a program that fails no counted case gets 100. */
export function markOf(grade: Pick<MarkedGrade, 'failed' | 'slips' | 'topics'>): number {
  if (grade.failed === 0) return FULL_MARK;
  const markedTopics = grade.topics.filter(({ earned }) => earned !== undefined);
  const earnedTopics = markedTopics.filter(({ earned }) => earned);
  const percentage = (FULL_MARK * earnedTopics.length) / Math.max(markedTopics.length, 1);
  const mark = Math.round(percentage) - (grade.slips.length > 0 ? SLIP_PENALTY : 0);
  return Math.max(0, Math.min(mark, FULL_MARK - 1));
}
