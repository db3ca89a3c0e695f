import type { Report } from '@arbitro/domain-uno';
import { Problem } from '../http/problems.js';

/** The report of a log that could be read; any other is thrown as its problem. */
export function readable(report: Report): Exclude<Report, { status: 'unreadable' }> {
  if (report.status !== 'unreadable') return report;
  const { code, message, line } = report.error;
  throw new Problem(422, code, message, line);
}
