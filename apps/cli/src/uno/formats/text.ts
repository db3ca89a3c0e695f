import { printable, type Terminal } from '../../host/terminal.js';
import { placeOf } from '../../messages.js';
import { caveat, findingsOf, summaryLine, unlisted, type Finding, type Format } from './format.js';

export function textFormat({ output: isShown, paint }: Terminal): Format {
  function describe(path: string, { line, verdict, message, code, text }: Finding): string {
    const place = paint.bold(printable(placeOf(path, line)));
    const offender =
      isShown && text
        ? `${paint.dim(`${line} │`.padStart(8))} ${paint.yellow(printable(text))}\n`
        : '';
    return `${place}: ${paint.red(verdict)}: ${printable(message)} ${paint.dim(`[${code}]`)}\n${offender}`;
  }

  return {
    log: (log) =>
      [
        ...findingsOf(log).map((finding) => describe(log.path, finding)),
        ...unlisted(log).map((note) => `${printable(log.path)}: ${note}\n`),
      ].join(''),
    end(summary, withoutLog) {
      const isClean = summary.clean > 0 && summary.faults + summary.unreadable === 0;
      return `${caveat(withoutLog)}${(isClean ? paint.green : paint.bold)(summaryLine(summary))}\n`;
    },
  };
}
