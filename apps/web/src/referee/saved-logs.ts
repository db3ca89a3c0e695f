// The browser saves the logs that the user has written, so that they can be found again from any
// tab. When a large part of a log is deleted, the text from before is saved too, as a backup.
import { RULE_NAMES } from '@arbitro/domain-uno';
import { randomId } from '../random-id.js';
import { storedValue } from '../storage.js';
import { EXAMPLE_TEXT } from './example.js';
import { createLog, isBlank, NO_NAME, type Log } from './log.js';
import { applyLimits, isBackup, longestFirst } from './saved-log-limits.js';

const SMALL_FILE_LENGTH = 50_000;

// A deletion is large if it removes this many characters, or this many of the log's first lines.
const LARGE_DELETION = { characters: 80, lines: 3 };
const LINES_COMPARED = 50;

/** Fills in the fields that release 1.0.0 did not store, and drops rules that are unknown here. */
const upgradeLog = ({ text, rules, ...otherFields }: Partial<Log>): Log => ({
  id: randomId(),
  name: NO_NAME,
  origin: text === EXAMPLE_TEXT ? 'made' : 'written',
  ...otherFields,
  text: String(text),
  rules: RULE_NAMES.filter((rule) => rules!.includes(rule)),
});

const logOfThisTab = storedValue<Log | undefined>({
  key: 'arbitro.uno.1',
  fallback: undefined,
  validate: (log) => upgradeLog(log!),
  storage: 'sessionStorage',
});

const storedLogs = storedValue<Log[]>({
  key: 'arbitro.logs.1',
  fallback: [],
  validate: (logs) => logs.map(upgradeLog),
});

/** Returns the saved logs and their backups, the latest first. */
export const savedLogs = storedLogs.get;

/** Returns the log as it is saved now. Another tab may have changed it since this tab read it. */
export const latestVersionOf = (log: Log): Log =>
  savedLogs().find(({ id }) => id === log.id) ?? log;

const contentOf = ({ name, text, rules, without = [] }: Log): string =>
  JSON.stringify([name, text, rules.toSorted(), without]);

export const wasChangedInAnotherTab = (log: Log): boolean =>
  contentOf(latestVersionOf(log)) !== contentOf(log);

/** Returns the log that the referee's screen opens with. */
export function initialLog(): Log {
  const own = logOfThisTab.get() ?? savedLogs()[0];
  if (!own) return createLog({ name: 'example', text: EXAMPLE_TEXT, rules: [], origin: 'made' });
  const latest = latestVersionOf(own);
  if (latest.text === own.text) return latest;
  // Another tab has changed the text. This tab opens the new text, and its own becomes an earlier
  // log. If the storage has no room for that, the tab keeps its own text, so that neither is lost.
  const copy = { ...own, id: randomId() };
  return saveLog(copy) ? latest : copy;
}

/** An example can be made again and a file can be opened again, so only a small file is saved. */
function isWorthSaving({ origin, text }: Log): boolean {
  if (isBlank(text)) return false;
  return origin === 'written' || (origin === 'opened' && text.length < SMALL_FILE_LENGTH);
}

function isLargeDeletion(before: string, after: string): boolean {
  if (before.length - after.length >= LARGE_DELETION.characters) return true;
  const lostLines = before.split('\n', LINES_COMPARED).filter((line) => !after.includes(line));
  return lostLines.length >= LARGE_DELETION.lines;
}

/** Adds a backup of a log. Of the log's older backups only the longest stays, if it is longer. */
function addBackup(log: Log, logs: readonly Log[]): Log[] {
  const [longerBackup] = logs
    .filter(({ copyOf, text }) => copyOf === log.id && text.length > log.text.length)
    .sort(longestFirst);
  const kept = logs.filter((other) => other.copyOf !== log.id || other === longerBackup);
  return [{ ...log, id: randomId(), copyOf: log.id }, ...kept];
}

/** Returns false if the log should have been saved, and the browser refused to store it. */
export function saveLog(log: Log): boolean {
  logOfThisTab.set(log);
  if (!isWorthSaving(log)) return true;

  const saved = savedLogs();
  const oldVersion = saved.find(({ id }) => id === log.id);
  const others = saved.filter((other) => other !== oldVersion && other.text !== log.text);
  const needsBackup = oldVersion !== undefined && isLargeDeletion(oldVersion.text, log.text);
  const logs = applyLimits([log, ...(needsBackup ? addBackup(oldVersion, others) : others)]);
  if (storedLogs.set(logs)) return true;
  // The storage is full. The logs may still fit without their backups.
  return storedLogs.set(logs.filter((other) => !isBackup(other)));
}

export function deleteLog(log: Log): void {
  storedLogs.set(savedLogs().filter(({ id }) => id !== log.id));
}

/** Makes the referee's screen open with this text. The log that it replaces is saved first. */
export function setInitialLog(name: string, text: string): void {
  saveLog(initialLog());
  saveLog(createLog({ name, text, rules: [], origin: 'opened' }));
}
