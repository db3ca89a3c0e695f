import { printable, type Terminal } from '../../host/terminal.js';
import { placeOf } from '../../messages.js';
import { caveat, findingsOf, summaryLine, unlisted, type Finding, type Format } from './format.js';

export function textFormat({ stdoutIsTty: isShown, style }: Terminal): Format {
  function describe(path: string, { line, verdict, message, code, text }: Finding): string {
    const place = style.bold(printable(placeOf(path, line)));
    const offender =
      isShown && text
        ? `${style.dim(`${line} │`.padStart(8))} ${style.yellow(printable(text))}\n`
        : '';
    return `${place}: ${style.red(verdict)}: ${printable(message)} ${style.dim(`[${code}]`)}\n${offender}`;
  }

  return {
    log: (log) =>
      [
        ...findingsOf(log).map((finding) => describe(log.path, finding)),
        ...unlisted(log).map((note) => `${printable(log.path)}: ${note}\n`),
      ].join(''),
    end(summary, withoutLog) {
      const isClean = summary.clean > 0 && summary.faults + summary.unreadable === 0;
      return `${caveat(withoutLog)}${(isClean ? style.green : style.bold)(summaryLine(summary))}\n`;
    },
  };
}
