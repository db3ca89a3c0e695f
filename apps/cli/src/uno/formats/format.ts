import type { Report } from '@arbitro/domain-uno';
import { plural } from '../../messages.js';

/** A report, or a file that could not even be opened, which has no line to point at. */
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

export type Summary = Readonly<Record<CheckedLog['status'], number>>;

/** Turns a run of `uno check` into text, log by log. */
export interface Format {
  log(log: CheckedLog): string;
  /** `withoutLog` counts the transcripts that had no log to be compared with. */
  end(summary: Summary, withoutLog: number): string;
}

export interface Finding {
  readonly line: number | null;
  readonly verdict: string;
  readonly code: string;
  readonly message: string;
  readonly text?: string;
}

export const findingsOf = (log: CheckedLog): readonly Finding[] =>
  log.status === 'unreadable' ? [{ ...log.error, verdict: 'unreadable' }] : log.faults;

/** Says so when a log has more faults than its report lists. */
export function unlisted(log: CheckedLog): string[] {
  const count = log.status === 'faults' ? log.faultCount - log.faults.length : 0;
  return count > 0 ? [`${plural(count, 'more fault')} not listed`] : [];
}

export function summaryLine({ clean, faults, unreadable }: Summary): string {
  const total = plural(clean + faults + unreadable, 'log');
  return `${total}: ${clean} clean, ${faults} with faults, ${unreadable} unreadable`;
}

export const caveat = (withoutLog: number): string =>
  withoutLog > 0
    ? `${plural(withoutLog, 'transcript')} had no .uno log, so only the # lines could be checked\n`
    : '';
