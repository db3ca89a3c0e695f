/** Every reason why the game or the coach can refuse a request. */
export type RefusalCode =
  | 'unknown-colour'
  | 'wrong-length'
  | 'no-secret'
  | 'unreadable-line'
  | 'game-not-found'
  | 'game-over'
  | 'game-not-over'
  | 'hints-off'
  | 'idempotency-key-reused'
  | 'unreadable-reply'
  | 'impossible-reply'
  | 'contradictory-replies'
  | 'unknown-mode'
  | 'too-many-bets'
  | 'no-such-bet'
  | 'bad-date'
  | 'conflicting-options'
  | 'store-lacks-field'
  | 'no-such-step'
  | 'not-yet'
  | 'factory-sequence'
  | 'bad-board'
  | 'repeated-colour';

/** An expected failure. It never holds the secret of a running game. */
export interface Refusal {
  readonly code: RefusalCode;
  /** A sentence for players. Its wording may improve; programs should read `code`. */
  readonly message: string;
  /** The line that caused the refusal, counted from 1. It is absent if the input has no lines. */
  readonly line?: number;
  /** The text of that line, if it was refused as a secret. */
  readonly text?: string;
}

/** A value, or the reason why there is none. */
export type Result<T> =
  { readonly ok: true; readonly value: T } | { readonly ok: false; readonly refusal: Refusal };

export const ok = <T>(value: T): Result<T> => ({ ok: true, value });

export const refuse = (code: RefusalCode, message: string): Result<never> => ({
  ok: false,
  refusal: { code, message },
});

const QUOTED_LENGTH = 20;

/** Quotes a user's text for a message. It cuts long text, and replaces invisible characters. */
export function quote(text: string): string {
  const chars = [...text];
  const short = chars.slice(0, QUOTED_LENGTH).join('').replace(/\p{C}/gu, '\ufffd');
  return `"${short}${chars.length > QUOTED_LENGTH ? '…' : ''}"`;
}
