import type { Random } from '../dealer/random.js';

/** What a program did with one case. */
export interface Run {
  readonly output: string;
  /** Left out if it ended by itself, and well. */
  readonly failure?: {
    readonly kind: 'crash' | 'time-out' | 'flood' | 'cannot-start';
    readonly message: string;
  };
}

/** Port: somebody's solution of the kata. */
export interface ProgramUnderTest {
  /** Runs it afresh. Whatever goes wrong with the program is a `failure`, never an exception. */
  run(input: string, args: readonly string[]): Promise<Run>;
}

/** One input, with the output that the statement asks for. */
export interface Case {
  readonly args: readonly string[];
  readonly input: string;
  readonly expected: string;
  /** Whether a line of output is as good as the expected one, though it differs. */
  accepts?(expected: string, got: string): boolean;
  /** A sentence on the rule at stake in this line of the output, counted from 1. */
  ruleAt(line: number, got: string | null): string;
  /** Smaller cases that may fail as this did at that line, the boldest first. They use nothing new. */
  smaller(line: number): Iterable<Case>;
}

/** Cases that show one thing. */
export interface Topic {
  readonly name: string;
  /** False for a point that the statement leaves open. */
  readonly isSettled: boolean;
  readonly cases: readonly Case[];
}

/** The same options and the same random numbers give the same exam. */
export interface ExamOptions {
  readonly random: Random;
  /** How many whole games; 30 if left out. */
  readonly games?: number;
}
