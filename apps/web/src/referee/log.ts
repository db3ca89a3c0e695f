import type { RuleSet } from '@arbitro/domain-uno';
import { randomId } from '../random-id.js';

/** The page keeps every position of a game in memory. The command line has no such limit. */
export const MAX_LOG_LENGTH = 2_000_000;
export const LOG_TOO_LONG =
  'This log is over 2 MB, too long for the page. The "uno" command takes any length.';

/** The name of a log that nobody has named. `nameOf` then makes one from its players. */
export const NO_NAME = '';

/** A log in the referee's editor. Browsers store this shape, so its fields must not change. */
export interface Log {
  readonly id: string;
  /** Downloads take this as their file name. */
  readonly name: string;
  readonly text: string;
  /** The rules that the user has switched on. */
  readonly rules: RuleSet;
  /** The rules that the log's own `rules` line names, and that the user has switched off. */
  readonly without?: RuleSet;
  /** Only a backup has this. It is the id of the log that it was copied from. */
  readonly copyOf?: string;
  /** A log is `made` by a button of the page, `opened` from a file, or `written` by the user. */
  readonly origin: 'made' | 'opened' | 'written';
}

export const isBlank = (text: string): boolean => text.trim() === '';

export function createLog({ name, text, rules, origin }: Omit<Log, 'id'>): Log {
  return { id: randomId(), name, text, rules, origin };
}
