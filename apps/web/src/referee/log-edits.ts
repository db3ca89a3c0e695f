import { randomId } from '../random-id.js';
import { createLog, DEFAULT_LOG_NAME, isBlank, rulesInheritedFrom, type Log } from './log.js';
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

/** Returns the log after an edit. A log that gets a new id is saved beside the old one. */
export function applyEdit(log: Log, { text, replacesAll, isUndoOrRedo }: Edit): Log {
  const saved = savedLogs();
  if (isUndoOrRedo) {
    // An undo that brings back the text of a saved log also brings back its name and its rules.
    const restored = saved.find((other) => other.text === text && !isBackup(other));
    if (restored) return restored;
  }
  if (replacesAll || isBlank(text)) {
    const rules = rulesInheritedFrom(log);
    return createLog({ name: DEFAULT_LOG_NAME, text, rules, origin: 'written' });
  }
  const wasChangedInAnotherTab = saved.some(
    (other) => other.id === log.id && other.text !== log.text,
  );
  const id = wasChangedInAnotherTab ? randomId() : log.id;
  return { ...log, id, copyOf: undefined, text, origin: 'written' };
}
