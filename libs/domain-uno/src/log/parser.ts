// Parses one line of a log. It does not ask whether the line is legal.
import { formatAction, type LogAction } from '../game/action.js';
import { declaredName, normalized } from '../game/names.js';
import { isHeader, readAction } from './grammar.js';
import { isTooLong, MAX_LINE_LENGTH } from './lines.js';
import { quote, unreadable, type Unreadable } from './log-error.js';
import { settingOf } from './settings.js';
import { allWords, beforeComment, type Words } from './words.js';

/** A line that the referee does not judge. */
export type IgnoredLine =
  { readonly kind: 'blank' } | { readonly kind: 'comment'; readonly text: string };

export interface ActionLine {
  readonly kind: 'action';
  /** The line in its plain form, which is the standard spelling that a transcript uses. */
  readonly text: string;
  readonly action: LogAction;
  /** The seat of the action's player, or -1 if that name is not at the table. */
  readonly seat: number;
}

/** A line after the opening card. */
export type GameLine = ActionLine | IgnoredLine | Unreadable;

/**
 * Passes a line's words to `read`, unless the line is blank, a comment, too long or binary data.
 */
export function parseLine<T>(
  line: string,
  read: (words: Words) => T,
): T | IgnoredLine | Unreadable {
  if (line.slice(0, MAX_LINE_LENGTH).includes('\0')) {
    const expected = 'text (UTF-8, Windows-1252, or UTF-16 with a BOM)';
    return unreadable('binary-file', 'binary data', expected);
  }
  if (isTooLong(line))
    return unreadable('line-too-long', 'a longer line', 'at most 10,000 characters a line');
  const all = allWords(line);
  if (all.length === 0) return { kind: 'blank' };
  const words = beforeComment(all);
  return words.length > 0 ? read(words) : { kind: 'comment', text: normalized(all.join(' ')) };
}

/** Replaces an error with a clearer one if the line belongs at the start of a log. */
function explainIfMisplaced(words: Words, error: Unreadable): Unreadable {
  const found = quote(words.join(' '));
  if (isHeader(words)) {
    const expected = 'a move: each game needs a file of its own';
    return unreadable('second-game', `${found}, the header of a second game`, expected);
  }
  if (!settingOf(words) || error.code === 'missing-name') return error;
  return unreadable('bad-setting', found, 'a move: settings stand before the opening card');
}

/** The same action, with each name spelt as in the list of players. */
export function withDeclaredNames<Kind extends LogAction>(written: Kind, players: Words): Kind {
  const action = { ...written, player: declaredName(players, written.player) };
  return action.kind === 'swap'
    ? { ...action, other: declaredName(players, action.other) }
    : action;
}

export const parseGameLine = (line: string, players: Words): GameLine =>
  parseLine(line, (words): GameLine => {
    const written = readAction(words, line);
    if (written.kind === 'unreadable') return explainIfMisplaced(words, written);
    const action = withDeclaredNames(written, players);
    const seat = players.indexOf(action.player);
    return { kind: 'action', text: formatAction(action), action, seat };
  });
