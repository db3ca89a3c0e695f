import { createLog, isBlank, NO_NAME, type Log } from './log.js';
import { isBackup } from './saved-log-limits.js';
import { savedLogs } from './saved-logs.js';

export interface Edit {
  /** The whole text after the edit. */
  readonly text: string;
  /** Nothing is left of the old text. */
  readonly replacesAll: boolean;
  readonly isUndoOrRedo: boolean;
  readonly isPasteOrDrop: boolean;
}

const savedOriginals = (): Log[] => savedLogs().filter((log) => !isBackup(log));

/**
 * Returns the log for a text that takes the place of `current`. If the browser already knows the
 * text, that log comes back with its rules. The rules of `current` pass on only if the user chose
 * them while the editor was empty.
 */
export function replaceLog(current: Log, next: Pick<Log, 'name' | 'text' | 'origin'>): Log {
  const { name, text, origin } = next;
  const rules = isBlank(current.text) ? current.rules : [];
  const known = [...savedOriginals(), current].find((log) => log.text.trimEnd() === text.trimEnd());
  if (!known || isBlank(text)) return createLog({ name, text, rules, origin });
  return {
    ...known,
    ...(rules.length > 0 && { rules, without: [] }),
    name: name || known.name,
    text,
    origin: known.origin === 'written' ? 'written' : origin,
  };
}

/** Returns the log after an edit. A log that gets a new id is saved beside the old one. */
export function applyEdit(log: Log, { text, replacesAll, isUndoOrRedo }: Edit): Log {
  // An undo that brings back the text of a saved log also brings back its name and its rules.
  const restored = isUndoOrRedo && savedOriginals().find((other) => other.text === text);
  if (restored) return restored;
  if (replacesAll || isBlank(text))
    return replaceLog(log, { name: NO_NAME, text, origin: 'written' });
  return { ...log, copyOf: undefined, text, origin: 'written' };
}
