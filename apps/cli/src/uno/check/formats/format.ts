import type { Report } from '@arbitro/domain-uno';
import { plural } from '../../../messages.js';

/** The report on one file. If the file could not be opened at all, its error has no line. */
export type CheckedLog = { readonly path: string } & (
  | Exclude<Report, { status: 'unreadable' }>
  | {
      readonly status: 'unreadable';
      readonly error: {
        readonly line: number | null;
        readonly code: string;
        readonly message: string;
      };
    }
);

/** The number of logs with each status. */
export type Summary = Readonly<Record<CheckedLog['status'], number>>;

/** An output format of `uno check`. The command writes each piece of text as soon as it gets it. */
export interface Format {
  /** Called once for each log, in order. */
  formatLog(log: CheckedLog): string;
  /** Called once, after the last log. */
  formatEnd(summary: Summary, transcriptsWithoutLog: number): string;
}

/** A fault in a log, or the error that made the log unreadable. */
export interface Finding {
  readonly line: number | null;
  readonly verdict: string;
  readonly code: string;
  readonly message: string;
  /** The text of the line. */
  readonly text?: string;
}

export const findingsOf = (log: CheckedLog): readonly Finding[] =>
  log.status === 'unreadable' ? [{ ...log.error, verdict: 'unreadable' }] : log.faults;

/** One line if the log has more faults than its report lists, and otherwise no line. */
export function unlistedFaultsNote(log: CheckedLog): string[] {
  const count = log.status === 'faults' ? log.faultCount - log.faults.length : 0;
  return count > 0 ? [`${plural(count, 'more fault')} not listed`] : [];
}

export function summaryLine({ clean, faults, unreadable }: Summary): string {
  const total = plural(clean + faults + unreadable, 'log');
  return `${total}: ${clean} clean, ${faults} with faults, ${unreadable} unreadable`;
}

/**
 * A line that warns about transcripts with no log to compare them with. It is empty if there are
 * none.
 */
export const missingLogsNote = (transcriptsWithoutLog: number): string =>
  transcriptsWithoutLog > 0
    ? `${plural(transcriptsWithoutLog, 'transcript')} had no .uno log, so only the # lines could be checked\n`
    : '';
