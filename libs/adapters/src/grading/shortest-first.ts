import type { Case } from '@arbitro/domain-uno/grading';

const lineCountOf = ({ input }: Case): number => input.split('\n').length;

/** Sorts cases by the number of lines in their input. */
export const shortestFirst = (cases: readonly Case[]): Case[] =>
  cases.toSorted((a, b) => lineCountOf(a) - lineCountOf(b));
