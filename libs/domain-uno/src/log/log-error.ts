/** The kinds of line that end a log, because later verdicts would be guesses. */
export type LogErrorCode =
  | 'empty-log'
  | 'binary-file'
  | 'line-too-long'
  | 'missing-header'
  | 'bad-player-count'
  | 'bad-name'
  | 'duplicate-name'
  | 'too-few-names'
  | 'too-many-names'
  | 'bad-opening'
  | 'unfair-opening'
  | 'missing-opening'
  | 'unknown-face'
  | 'unknown-colour'
  | 'missing-name'
  | 'extra-words'
  | 'second-game'
  | 'bad-setting'
  | 'bad-outcome'
  | 'rule-failed';

/** Where and why a log cannot be read. */
export interface LogError {
  /** Counted from 1, blank lines and comments included. */
  readonly line: number;
  readonly code: LogErrorCode;
  /** What was found and what was expected. */
  readonly message: string;
}

export interface Unreadable {
  readonly kind: 'unreadable';
  readonly code: LogErrorCode;
  readonly message: string;
  /** The line to blame, if it is an earlier one. */
  readonly line?: number;
}

export const unreadable = (code: LogErrorCode, found: string, expected: string): Unreadable => ({
  kind: 'unreadable',
  code,
  message: `found ${found}, expected ${expected}`,
});

/** Characters that act on a terminal, or reorder what it shows, instead of being shown. */
export const CONTROL_CHARACTERS = /[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;

const QUOTED_LENGTH = 80;

/** A user's text, made short and safe for a message. */
export function quote(text: string): string {
  const short =
    text.length > QUOTED_LENGTH ? `${[...text].slice(0, QUOTED_LENGTH).join('')}…` : text;
  const escape = (char: string): string => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return `"${short.replace(CONTROL_CHARACTERS, escape)}"`;
}

export const describeWord = (word: string | undefined): string =>
  word === undefined ? 'the end of the line' : quote(word);
