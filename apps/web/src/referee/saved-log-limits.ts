// Limits on the list of saved logs. Backups are counted apart from the other logs, and only get the
// space that those leave, so a backup never pushes a log out.
import type { Log } from './log.js';

const MAX_WRITTEN_LOGS = 30;
const MAX_OPENED_LOGS = 5;
const MAX_BACKUPS = 30;

/** Browsers store about 5 million characters, and the rest of the page needs some of them. */
const MAX_LENGTH_WITH_BACKUPS = 4_000_000;

export const isBackup = (log: Log): boolean => log.copyOf !== undefined;

export const longestFirst = (a: Log, b: Log): number => b.text.length - a.text.length;

/** Chooses the backups that fit in the space. A longer backup has priority. */
function backupsThatFit(backups: readonly Log[], space: number): Log[] {
  const fitting: Log[] = [];
  let spaceLeft = space;
  for (const backup of backups.toSorted(longestFirst)) {
    if (backup.text.length > spaceLeft) continue;
    fitting.push(backup);
    spaceLeft -= backup.text.length;
  }
  return fitting;
}

/** Takes a list with the latest log first, and leaves out the logs that are over a limit. */
export function applyLimits(logs: readonly Log[]): Log[] {
  const originals = logs.filter((log) => !isBackup(log));
  const keptOriginals = [
    ...originals.filter(({ origin }) => origin === 'written').slice(0, MAX_WRITTEN_LOGS),
    ...originals.filter(({ origin }) => origin === 'opened').slice(0, MAX_OPENED_LOGS),
  ];
  const usedLength = keptOriginals.reduce((sum, { text }) => sum + text.length, 0);
  const backups = logs.filter(isBackup).slice(0, MAX_BACKUPS);
  const keptBackups = backupsThatFit(backups, MAX_LENGTH_WITH_BACKUPS - usedLength);
  return logs.filter((log) => keptOriginals.includes(log) || keptBackups.includes(log));
}
