import { quote } from '../log/log-error.js';
import type { Ruling } from '../log/judge.js';
import { Transcript } from '../log/transcript.js';
import type { LogReader } from '../ports.js';
import type { LogOptions } from './read-log.js';
import { inspect, type Inspector, type Report, type ReportedFault } from './report.js';

class RemarkComparer implements Inspector {
  private readonly transcript = new Transcript();
  /** The referee's `#` lines that the transcript still owes for its latest move. */
  private owed: string[] = [];
  private difference: ReportedFault | undefined;

  see(ruling: Ruling, line: number): void {
    if (this.difference || !('text' in ruling)) return;
    const expected = this.owed.shift();
    const remark = ruling.kind === 'comment' ? ruling.text : undefined;
    if (remark !== expected) this.differ(line, ruling.text, quote(ruling.text), expected);
    else if (remark === undefined)
      this.owed = this.transcript.remarks(ruling).split('\n').slice(0, -1);
  }

  end(lastLine: number): ReturnType<Inspector['end']> {
    const [expected] = this.owed;
    if (!this.difference && expected) this.differ(lastLine, '', 'the end of the file', expected);
    const faults = this.difference ? [this.difference] : [];
    return { faults, faultCount: faults.length };
  }

  private differ(line: number, text: string, found: string, expected: string | undefined): void {
    const message = `found ${found}, expected ${expected ? `"${expected}"` : 'no # line here'}`;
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
 * Grades another program's transcript: its first wrong, missing or extra `#` line is its one fault.
 * An illegal move that it rightly calls is none.
 */
export const gradeTranscript = (transcript: LogReader, options: LogOptions = {}): Promise<Report> =>
  inspect(transcript, new RemarkComparer(), options);
