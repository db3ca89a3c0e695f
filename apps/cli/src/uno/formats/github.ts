import { printable } from '../../host/terminal.js';
import { findingsOf, summaryLine, unlisted, type Format } from './format.js';

// The escapes of GitHub's workflow commands.
const data = (text: string): string => printable(text.replace(/[%\r\n]/g, encodeURIComponent));
const property = (text: string): string => data(text).replace(/[:,]/g, encodeURIComponent);

export const githubFormat = (): Format => ({
  log(log) {
    const file = `file=${property(log.path)}`;
    const errors = findingsOf(log).map(({ line, verdict, code, message }) => {
      const properties = [file, ...(line ? [`line=${line}`] : []), `title=${verdict} [${code}]`];
      return `::error ${properties.join(',')}::${data(message)}\n`;
    });
    return [...errors, ...unlisted(log).map((note) => `::notice ${file}::${note}\n`)].join('');
  },
  end: (summary) => `${summaryLine(summary)}\n`,
});
