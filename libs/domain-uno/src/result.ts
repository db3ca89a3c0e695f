import type { FaultCode } from './game/faults/fault-kinds.js';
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
  | 'idempotency-key-reused';

/** An expected failure. It never tells of another player's cards. */
export interface Refusal {
  readonly code: RefusalCode;
  /** A sentence for players. Its wording may improve; programs should read `code`. */
  readonly message: string;
}

/** A value, or the reason why there is none. */
export type Result<T> =
  { readonly ok: true; readonly value: T } | { readonly ok: false; readonly refusal: Refusal };

export const ok = <T>(value: T): Result<T> => ({ ok: true, value });

export const refuse = (code: RefusalCode, message: string): Result<never> => ({
  ok: false,
  refusal: { code, message },
});
