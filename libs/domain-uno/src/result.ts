import type { FaultCode } from './game/faults/fault-kinds.js';
import { catchRuleError, RuleError } from './game/rules/rule-error.js';
import type { LogErrorCode } from './log/log-error.js';

/** Why the dealer or a room says no: a fault, an unreadable action, or one of these. It may grow. */
export type RefusalCode =
  | FaultCode
  | LogErrorCode
  | 'bad-option'
  | 'table-full'
  | 'too-few-players'
  | 'not-an-action'
  | 'not-your-action'
  | 'answer-owed'
  | 'table-not-found'
  | 'bad-token'
  | 'not-the-host'
  | 'not-dealt'
  | 'already-dealt'
  | 'match-not-over'
  | 'too-soon'
  | 'log-full'
  | 'idempotency-key-reused'
  | 'unknown-rule'
  | 'unknown-level'
  | 'no-way-on';

/** An expected failure. It never tells of another player's cards. */
export interface Refusal {
  readonly code: RefusalCode;
  /** A sentence for players. Its wording may improve; programs should read `code`. */
  readonly message: string;
  /** The rule that forbids it, for the code `house-rule`. */
  readonly rule?: string;
}

/** A value, or the reason why there is none. */
export type Result<T> =
  { readonly ok: true; readonly value: T } | { readonly ok: false; readonly refusal: Refusal };

export const ok = <T>(value: T): Result<T> => ({ ok: true, value });

export const refuse = (code: RefusalCode, message: string): Result<never> => ({
  ok: false,
  refusal: { code, message },
});

export const andThen = <T, U>(result: Result<T>, next: (value: T) => Result<U>): Result<U> =>
  result.ok ? next(result.value) : result;

/** Rules that leave no way on are an expected failure. A rule that throws is not, and is thrown on. */
export function refuseOnDeadEnd<T>(work: () => T): Result<T> {
  const done = catchRuleError(work);
  if (!(done instanceof RuleError)) return ok(done);
  if (done.code === 'no-way-on') return refuse(done.code, done.message);
  throw done;
}
