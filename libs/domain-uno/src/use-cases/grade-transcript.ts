// A transcript repeats the lines of a log, and follows each with the referee's remarks, which start
// with `#`. To grade a transcript, this file judges the repeated lines as a log, and compares the
// remarks that it would write with those in the transcript.
import { quote } from '../log/log-error.js';
import { LogJudge } from '../log/log-judge.js';
import { plainTextOf, type Ruling } from '../log/ruling.js';
import { TranscriptWriter } from '../log/transcript.js';
import type { LogReader } from '../ports.js';
import {
  buildReport,
  type FaultFinder,
  type FoundFaults,
  type Report,
  type ReportedFault,
} from './log-report.js';
import { readLineBatches, type LogOptions } from './read-log.js';

/** How to grade a transcript. */
export interface TranscriptOptions extends LogOptions {
  /**
   * The log that the transcript must repeat, from start to end. Without it, only the `#` lines are
   * checked, and the moves are trusted.
   */
  readonly log?: LogReader;
}

/**
 * Grades another program's transcript. The report has at most one fault: the first line that is
 * wrong, missing or extra. An illegal move is not a fault if the transcript gives the right
 * verdict.
 */
export async function gradeTranscript(
  transcript: LogReader,
  options: TranscriptOptions = {},
): Promise<Report> {
  const logLines = options.log && readLinesToRepeat(options.log, options);
  try {
    return await buildReport(transcript, new TranscriptComparer(logLines), options);
  } finally {
    // The comparison may stop before the end of the log. This lets the log's reader clean up.
    await logLines?.return(undefined);
  }
}

type LogLines = AsyncGenerator<string, undefined>;

/** Yields the lines of a log as a transcript must repeat them. It stops at an unreadable line. */
async function* readLinesToRepeat(log: LogReader, options: LogOptions): LogLines {
  const judge = new LogJudge(options, { events: false });
  for await (const lines of readLineBatches(log)) {
    for (const line of lines) {
      const ruling = judge.read(line);
      if (ruling.kind === 'unreadable') return;
      const text = plainTextOf(ruling);
      if (text !== undefined) yield text;
    }
  }
}

/** Finds the first line at which a transcript differs from the one that our referee would write. */
class TranscriptComparer implements FaultFinder {
  readonly needsEvents = true;
  private readonly writer = new TranscriptWriter();
  /** The remarks on the latest move that the transcript has not given yet. */
  private expectedRemarks: string[] = [];
  private difference: ReportedFault | undefined;

  constructor(private readonly logLines: LogLines | undefined) {}

  onRuling(ruling: Ruling, line: number): void | Promise<void> {
    // Blank lines and titles have no text to compare.
    if (this.difference || !('text' in ruling)) return;
    const { text } = ruling;
    const isRemark = ruling.kind === 'comment';
    const expectedRemark = this.expectedRemarks.shift();

    if (expectedRemark !== undefined) {
      const isAsExpected = isRemark && text === expectedRemark;
      if (!isAsExpected) this.recordDifference(line, text, `"${expectedRemark}"`);
      return;
    }
    if (isRemark) return this.recordDifference(line, text, 'no # line here');

    // Each remark ends with a line end, so the last piece of the split is empty.
    this.expectedRemarks = this.writer.remarksOn(ruling).split('\n').slice(0, -1);
    if (this.logLines) return this.compareWithLog(line, text);
  }

  async finish(lastLine: number): Promise<FoundFaults> {
    if (!this.difference) await this.checkNothingIsMissing(lastLine);
    const faults = this.difference ? [this.difference] : [];
    return { faults, faultCount: faults.length };
  }

  private async compareWithLog(line: number, text: string): Promise<void> {
    const logLine = await this.nextLogLine();
    if (logLine === text) return;
    const expected = logLine ? `the log's ${quote(logLine)}` : 'the end, as in the log';
    this.recordDifference(line, text, expected);
  }

  private async checkNothingIsMissing(lastLine: number): Promise<void> {
    const [missingRemark] = this.expectedRemarks;
    if (missingRemark) return this.recordDifference(lastLine, '', `"${missingRemark}"`);
    const missingLine = await this.nextLogLine();
    if (missingLine) this.recordDifference(lastLine, '', `the log's ${quote(missingLine)}`);
  }

  private async nextLogLine(): Promise<string | undefined> {
    const next = await this.logLines?.next();
    return next?.value;
  }

  /** An empty `text` means that the transcript has ended. */
  private recordDifference(line: number, text: string, expected: string): void {
    const found = text ? quote(text) : 'the end of the file';
    this.difference = {
      line,
      verdict: 'wrong transcript',
      code: 'transcript-differs',
      message: `found ${found}, expected ${expected}`,
      text,
    };
  }
}
