import type { RefusalCode, Report, Result } from '@arbitro/domain-uno';
import { Problem } from '../http/problems.js';

/** The report of a log that could be read; any other is thrown as its problem. */
export function readable(report: Report): Exclude<Report, { status: 'unreadable' }> {
  if (report.status !== 'unreadable') return report;
  const { code, message, line } = report.error;
  throw new Problem(STATUSES[code] ?? 422, code, message, { line });
}

/** Any other refusal is a 422. */
const STATUSES: Partial<Record<RefusalCode, number>> = {
  'bad-token': 401,
  'not-your-action': 403,
  'not-the-host': 403,
  'table-not-found': 404,
  'table-full': 409,
  'too-few-players': 409,
  'not-dealt': 409,
  'already-dealt': 409,
  'match-not-over': 409,
  'too-soon': 409,
  'log-full': 409,
  'unknown-rule': 409,
  'unknown-level': 409,
  'no-way-on': 409,
  'rule-failed': 500,
};

/** The value of a result; a refusal is thrown as its problem. */
export function accepted<T>(result: Result<T>, statuses: typeof STATUSES = {}): T {
  if (result.ok) return result.value;
  const { code, message, rule } = result.refusal;
  throw new Problem(statuses[code] ?? STATUSES[code] ?? 422, code, message, { rule });
}
