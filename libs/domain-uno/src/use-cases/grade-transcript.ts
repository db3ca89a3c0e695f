import { quote } from '../log/log-error.js';
import { plainTextOf, LogJudge, type Ruling } from '../log/log-judge.js';
import { TranscriptWriter } from '../log/transcript.js';
import type { LogReader } from '../ports.js';
import { linesIn, type LogOptions } from './read-log.js';
import {
  inspect,
  type Findings,
  type Inspector,
  type Report,
  type ReportedFault,
} from './log-report.js';

/** How to grade a transcript. */
export interface TranscriptOptions extends LogOptions {
  /** The log that it must repeat whole. Without it, the moves that it repeats are trusted. */
  readonly log?: LogReader;
}

/** The lines that a transcript repeats, up to any that cannot be read. */
async function* plainLines(log: LogReader, options: LogOptions): AsyncGenerator<string, undefined> {
  const reading = new LogJudge(options, { events: false });
  for await (const lines of linesIn(log))
    for (const line of lines) {
      const ruling = reading.read(line);
      if (ruling.kind === 'unreadable') return;
      const echo = plainTextOf(ruling);
      if (echo !== undefined) yield echo;
    }
}

class Comparer implements Inspector {
  readonly needsEvents = true;
  private readonly transcript = new TranscriptWriter();
  /** The referee's `#` lines that the transcript still owes for its latest move. */
  private owed: string[] = [];
  private difference: ReportedFault | undefined;

  constructor(private readonly log: AsyncIterator<string, undefined> | undefined) {}

  see(ruling: Ruling, line: number): void | Promise<void> {
    if (this.difference || !('text' in ruling)) return;
    const { text } = ruling;
    const expected = this.owed.shift();
    const remark = ruling.kind === 'comment' ? text : undefined;
    if (remark !== expected)
      return this.differ(line, text, expected ? `"${expected}"` : 'no # line here');
    if (remark !== undefined) return;
    this.owed = this.transcript.remarks(ruling).split('\n').slice(0, -1);
    return this.log?.next().then(({ value }) => {
      if (value !== text)
        this.differ(line, text, value ? `the log's ${quote(value)}` : 'the end, as in the log');
    });
  }

  async end(lastLine: number): Promise<Findings> {
    if (!this.difference && this.owed[0]) this.differ(lastLine, '', `"${this.owed[0]}"`);
    const missing = !this.difference && (await this.log?.next())?.value;
    if (missing) this.differ(lastLine, '', `the log's ${quote(missing)}`);
    const faults = this.difference ? [this.difference] : [];
    return { faults, faultCount: faults.length };
  }

  private differ(line: number, text: string, expected: string): void {
    const message = `found ${text ? quote(text) : 'the end of the file'}, expected ${expected}`;
    this.difference = {
      line,
      verdict: 'wrong transcript',
      code: 'transcript-differs',
      message,
      text,
    };
  }
}

/**
 * Grades another program's transcript: its first wrong, missing or extra line is its one fault.
 * An illegal move that it rightly calls is none.
 */
export async function gradeTranscript(
  transcript: LogReader,
  options: TranscriptOptions = {},
): Promise<Report> {
  const log = options.log && plainLines(options.log, options);
  return inspect(transcript, new Comparer(log), options).finally(() => log?.return(undefined));
}
