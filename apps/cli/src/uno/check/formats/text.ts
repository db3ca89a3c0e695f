import { printable, type Terminal } from '../../../host/terminal.js';
import { placeOf } from '../../../messages.js';
import {
  missingLogsNote,
  findingsOf,
  summaryLine,
  unlistedFaultsNote,
  type Finding,
  type Format,
} from './format.js';

/** Writes one `file:line` message for each finding. A terminal also gets the faulty line itself. */
export function textFormat({ stdoutIsTty, style }: Terminal): Format {
  function describe(path: string, { line, verdict, message, code, text }: Finding): string {
    const place = style.bold(printable(placeOf(path, line)));
    const description = `${place}: ${style.red(verdict)}: ${printable(message)} ${style.dim(`[${code}]`)}\n`;
    if (!stdoutIsTty || !text) return description;
    const margin = style.dim(`${line} │`.padStart(8));
    return `${description}${margin} ${style.yellow(printable(text))}\n`;
  }

  return {
    formatLog: (log) =>
      [
        ...findingsOf(log).map((finding) => describe(log.path, finding)),
        ...unlistedFaultsNote(log).map((note) => `${printable(log.path)}: ${note}\n`),
      ].join(''),
    formatEnd(summary, transcriptsWithoutLog) {
      const isClean = summary.clean > 0 && summary.faults + summary.unreadable === 0;
      const emphasise = isClean ? style.green : style.bold;
      return `${missingLogsNote(transcriptsWithoutLog)}${emphasise(summaryLine(summary))}\n`;
    },
  };
}
