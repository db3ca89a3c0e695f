import type { FaultCode } from './game/faults/fault-codes.js';
import { catchRuleError, RuleError } from './game/rules/rule-error.js';
import type { LogErrorCode } from './log/log-error.js';

/**
 * Why the dealer or a room refuses a request: the action is illegal, its text cannot be read, or
 * one of the reasons listed here applies. Later releases may add codes.
 */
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

/** An expected failure. It never reveals another player's cards. */
export interface Refusal {
  readonly code: RefusalCode;
  /** A sentence for players. Its wording may improve; programs should read `code`. */
  readonly message: string;
  /** The name of the rule that forbids the action, when `code` is `house-rule`. */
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

/** Passes a result's value to the next step. A refusal skips that step and is returned as it is. */
export const andThen = <T, U>(result: Result<T>, next: (value: T) => Result<U>): Result<U> =>
  result.ok ? next(result.value) : result;

/**
 * Runs some work, and returns a refusal if the house rules make it impossible to go on playing.
 * A rule that fails is a bug and not an expected failure, so its error is thrown again.
 */
export function refuseOnDeadEnd<T>(work: () => T): Result<T> {
  const outcome = catchRuleError(work);
  if (!(outcome instanceof RuleError)) return ok(outcome);
  if (outcome.code === 'no-way-on') return refuse(outcome.code, outcome.message);
  throw outcome;
}
