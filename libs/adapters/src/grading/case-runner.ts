import type { Case, ProgramUnderTest, Run } from '@arbitro/domain-uno/grading';
import { compareOutput } from './compare-output.js';
import { hasUnansweredMoves, isAfterLastLine, toFinalNewlineSlip } from './comparison.js';
import type { Comparison, Mismatch, Slip } from './comparison.js';
import { excuseBadEnding } from './excuse-bad-ending.js';
import { KnownFillers } from './filler-lines.js';

/** The grader gives up on a program when it reaches either of these limits. */
const MAX_TIME_OUTS_IN_A_ROW = 3;
const MAX_TIME_OUTS_IN_TOTAL = 10;

/** A task is to run the cases of one topic, or to shrink one example. */
const MAX_TIME_OUTS_PER_TASK = 2;

/** Runs cases on one program. It caches the results, and gives up if the program keeps hanging. */
export class CaseRunner {
  /** The reason why no more cases should be run, once there is one. */
  gaveUp: Run['failure'];
  /** What the program gets wrong at the end of its simplest input. Once set, it counts as a slip. */
  badEnding: Slip | undefined;
  timeOuts = 0;
  private timeOutsInARow = 0;
  private readonly knownFillers = new KnownFillers();
  private readonly cache = new Map<string, Comparison>();

  constructor(private readonly program: ProgramUnderTest) {}

  async run(testCase: Case): Promise<Comparison> {
    const { badEnding } = this;
    const comparison = await this.runAsGiven(testCase);
    const { fault } = comparison;
    if (!fault || fault.failure?.kind === 'time-out') return comparison;
    if (!badEnding) return (await this.excuseFinalNewline(fault)) ?? comparison;
    if (!badEnding.isCausedByFinalNewline) return excuseBadEnding(comparison, badEnding);

    // Without the newline, only the program's other mistakes are left.
    const others = await this.runWithoutFinalNewline(testCase);
    return { ...others, slips: [...others.slips, badEnding] };
  }

  /** Runs a case, and excuses no fault at the end of its input. */
  runAsGiven(testCase: Case): Promise<Comparison> {
    return this.runOnce(testCase, testCase.input);
  }

  /** A program that splits its input on newlines then finds no empty line at the end. */
  runWithoutFinalNewline(testCase: Case): Promise<Comparison> {
    return this.runOnce(testCase, testCase.input.replace(/\n$/, ''));
  }

  /** Whether a task should run no more cases. Pass the value that `timeOuts` had when it began. */
  shouldStopTask(timeOutsAtStart: number): boolean {
    return this.gaveUp !== undefined || this.timeOuts - timeOutsAtStart >= MAX_TIME_OUTS_PER_TASK;
  }

  /**
   * A program may pass the simplest case, and still take the final empty line for a move in others,
   * such as after a win. Returns the case's slips if that is its only fault, and undefined if not.
   */
  private async excuseFinalNewline(fault: Mismatch): Promise<Comparison | undefined> {
    // Some programs drop a last line that has no newline. That would hide a wrong answer to it.
    if (!isAfterLastLine(fault) || hasUnansweredMoves(fault)) return undefined;
    const others = await this.runWithoutFinalNewline(fault.testCase);
    if (others.fault) return undefined;
    return { slips: [...others.slips, toFinalNewlineSlip(fault)] };
  }

  private async runOnce(testCase: Case, input: string): Promise<Comparison> {
    const key = [...testCase.args, input].join(' ');
    const cached = this.cache.get(key);
    if (cached) return cached;

    const run = await this.program.run(input, testCase.args);
    this.trackFailures(run);
    const comparison = compareOutput(testCase, run, this.knownFillers);
    this.cache.set(key, comparison);
    return comparison;
  }

  private trackFailures({ failure }: Run): void {
    if (failure?.kind === 'cannot-start') this.gaveUp = failure;
    if (failure?.kind !== 'time-out') {
      this.timeOutsInARow = 0;
      return;
    }
    this.timeOuts++;
    this.timeOutsInARow++;
    if (this.timeOutsInARow >= MAX_TIME_OUTS_IN_A_ROW || this.timeOuts >= MAX_TIME_OUTS_IN_TOTAL) {
      const message = `it was given up after ${this.timeOuts} time-outs`;
      this.gaveUp = { kind: 'time-out', message };
    }
  }
}
