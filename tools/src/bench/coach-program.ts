// Runs programs/ask-coach.ts, so that the coach is timed in a new process with nothing cached.
import { execFileSync } from 'node:child_process';
import { median } from './figures.js';
import { bundleProgram, JOB_ENV, nodeJob, peakMemoryOfJob } from './jobs.js';
import type { Question, TimedAnswer } from './programs/ask-coach.js';

export class CoachProgram {
  private readonly path: string;

  constructor(private readonly folder: string) {
    this.path = bundleProgram(folder, 'ask-coach');
  }

  /**
   * Asks all the questions in one new process, checks each answer, and returns each time. After
   * `timeout` milliseconds it throws an error with the code ETIMEDOUT.
   */
  times(questions: Question[], expected: unknown, timeout?: number): number[] {
    const args = [this.path, JSON.stringify(questions)];
    const output = execFileSync(process.execPath, args, { env: JOB_ENV, timeout });
    const answers = JSON.parse(output.toString()) as TimedAnswer[];
    return answers.map(({ value, time }, index) => {
      if (value !== expected)
        throw new Error(`${JSON.stringify(questions[index])} gave ${value}, not ${expected}`);
      return time;
    });
  }

  /** Asks one question in each of `runs` new processes. */
  medianTime(question: Question, expected: unknown, runs: number): number {
    return median(Array.from({ length: runs }, () => this.times([question], expected)[0]!));
  }

  /** The peak resident memory, in KiB, of a process that answers one question. */
  peakMemory(question: Question): number {
    return peakMemoryOfJob(this.folder, nodeJob(this.path, JSON.stringify([question])));
  }
}
