// Turns the refusals of Uno's domain into HTTP problems.
import type { RefusalCode, Report, Result } from '@arbitro/domain-uno';
import { Problem } from '../http/problem.js';

const DEFAULT_STATUS = 422;

const STATUS_BY_CODE: Partial<Record<RefusalCode, number>> = {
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

const statusOf = (code: RefusalCode): number => STATUS_BY_CODE[code] ?? DEFAULT_STATUS;

/** Returns the value of a result, or throws its refusal as a Problem. */
export function valueOrThrow<T>(result: Result<T>): T {
  if (result.ok) return result.value;
  const { code, message, rule } = result.refusal;
  throw new Problem(statusOf(code), code, message, { rule });
}

/**
 * Like `valueOrThrow`, for a request that is not a move, such as a deal. After the end of the match
 * a move is illegal (422), but such a request is a conflict (409).
 */
export function commandValueOrThrow<T>(result: Result<T>): T {
  if (!result.ok && result.refusal.code === 'game-over')
    throw new Problem(409, result.refusal.code, result.refusal.message);
  return valueOrThrow(result);
}

export type ReadableReport = Exclude<Report, { status: 'unreadable' }>;

/** Returns the report on a log, or throws a Problem if the log could not be read. */
export function readableOrThrow(report: Report): ReadableReport {
  if (report.status !== 'unreadable') return report;
  const { code, message, line } = report.error;
  throw new Problem(statusOf(code), code, message, { line });
}
