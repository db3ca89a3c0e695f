import type { Words } from './words.js';

/**
 * Why a log cannot be read. The referee stops at such a line, because any later verdict would be a
 * guess. Later releases may add codes.
 */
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
  /** The line number. It starts at 1, and blank lines and comments count too. */
  readonly line: number;
  readonly code: LogErrorCode;
  /** Says what was found and what was expected. */
  readonly message: string;
}

/** What a parser returns for a line that it cannot read. `LogJudge` turns it into a `LogError`. */
export interface Unreadable {
  readonly kind: 'unreadable';
  readonly code: LogErrorCode;
  readonly message: string;
  /** The number of the line with the mistake, if that is an earlier line than the current one. */
  readonly line?: number;
}

export const unreadable = (code: LogErrorCode, found: string, expected: string): Unreadable => ({
  kind: 'unreadable',
  code,
  message: `found ${found}, expected ${expected}`,
});

export const isUnreadable = (parsed: string | object): parsed is Unreadable =>
  typeof parsed === 'object' && 'kind' in parsed && parsed.kind === 'unreadable';

/**
 * Characters that a terminal does not show: they control it, or change the direction of its text.
 */
export const CONTROL_CHARACTERS = /[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;

const MAX_QUOTED_LENGTH = 80;

const escapeCharacter = (character: string): string =>
  `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** Quotes a user's text for a message. It shortens long text and escapes control characters. */
export function quote(text: string): string {
  const shortened =
    text.length > MAX_QUOTED_LENGTH ? `${[...text].slice(0, MAX_QUOTED_LENGTH).join('')}…` : text;
  return `"${shortened.replace(CONTROL_CHARACTERS, escapeCharacter)}"`;
}

export const quoteWords = (words: Words): string => quote(words.join(' '));

/** Quotes a word for a message, or says that the line ended where the word should have been. */
export const describeWord = (word: string | undefined): string =>
  word === undefined ? 'the end of the line' : quote(word);
