import { printable } from '../../host/terminal.js';
import { placeOf } from '../../messages.js';
import { caveat, findingsOf, summaryLine, unlisted, type Format } from './format.js';

// The escapes of GitHub's workflow commands.
const data = (text: string): string => printable(text.replace(/[%\r\n]/g, encodeURIComponent));
const property = (text: string): string => data(text).replace(/[:,]/g, encodeURIComponent);

/** GitHub shows ten annotations a step and logs only the message of the rest, so that names the place. */
export const githubFormat = (): Format => ({
  log(log) {
    const file = `file=${property(log.path)}`;
    const errors = findingsOf(log).map(({ line, verdict, code, message }) => {
      const properties = [file, ...(line ? [`line=${line}`] : []), `title=${verdict} [${code}]`];
      return `::error ${properties.join(',')}::${data(`${placeOf(log.path, line)}: ${message}`)}\n`;
    });
    const notes = unlisted(log).map((note) => `::notice ${file}::${data(log.path)}: ${note}\n`);
    return [...errors, ...notes].join('');
  },
  end: (summary, withoutLog) => `${caveat(withoutLog)}${summaryLine(summary)}\n`,
});
