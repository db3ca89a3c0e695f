import { printable } from '../../../host/terminal.js';
import { placeOf } from '../../../messages.js';
import {
  missingLogsNote,
  findingsOf,
  summaryLine,
  unlistedFaultsNote,
  type Format,
} from './format.js';

// A GitHub workflow command looks like `::error property=value::data`. Each part has its own
// escapes.
const escapeData = (text: string): string =>
  printable(text.replace(/[%\r\n]/g, encodeURIComponent));
const escapeProperty = (text: string): string =>
  escapeData(text).replace(/[:,]/g, encodeURIComponent);

/**
 * Writes an annotation for each finding. GitHub shows only ten annotations for a step, and logs
 * just the message of the others, so each message also names the file and the line.
 */
export const githubFormat = (): Format => ({
  formatLog(log) {
    const file = `file=${escapeProperty(log.path)}`;
    const errors = findingsOf(log).map(({ line, verdict, code, message }) => {
      const properties = [file, ...(line ? [`line=${line}`] : []), `title=${verdict} [${code}]`];
      return `::error ${properties.join(',')}::${escapeData(`${placeOf(log.path, line)}: ${message}`)}\n`;
    });
    const notes = unlistedFaultsNote(log).map(
      (note) => `::notice ${file}::${escapeData(log.path)}: ${note}\n`,
    );
    return [...errors, ...notes].join('');
  },
  formatEnd: (summary, transcriptsWithoutLog) =>
    `${missingLogsNote(transcriptsWithoutLog)}${summaryLine(summary)}\n`,
});
