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
  /** Whether this text holds words of an answer, and so is no prompt. An empty line may be an answer. */
  isAnswer?(text: string): boolean;
  /**
   * The topics that may be at fault where this line is the first wrong one. The line's own comes
   * first, and then those whose bug could show only here.
   */
  suspectsAt?(line: number, got: string | null): readonly Suspect[];
  /** The topics that an output has shown right, if it is right above this line. */
  topicsBefore?(line: number): readonly string[];
  /** This case without the moves after the one that this line belongs to. */
  cutAfter?(line: number): Case;
}

/** A topic that may be at fault, with a sentence on the rule that would then be broken. */
export interface Suspect {
  readonly topic: string;
  readonly rule: string;
}

/** Cases that show one thing. */
export interface Topic {
  readonly name: string;
  /** False for a point that the statement leaves open. */
  readonly isSettled: boolean;
  /** True for whole games, which mix the other topics and earn no share of the mark. */
  readonly isMixed?: boolean;
  readonly cases: readonly Case[];
}

/** The same options and the same random numbers give the same exam. */
export interface ExamOptions {
  readonly random: Random;
  /** How many whole games; 30 if left out. */
  readonly games?: number;
}
