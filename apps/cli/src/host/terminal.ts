import { isatty } from 'node:tty';
import picocolors from 'picocolors';

/** Functions that colour or emphasise text, such as `style.red(text)`. */
export type TextStyle = ReturnType<typeof picocolors.createColors>;

/** A style whose functions return the text unchanged. */
export const PLAIN_STYLE = picocolors.createColors(false);

/** The width that is assumed for a terminal which does not report its own. */
const DEFAULT_COLUMNS = 80;

/** Says which of the standard streams are connected to a terminal. */
export interface Terminal {
  readonly stdinIsTty: boolean;
  readonly stdoutIsTty: boolean;
  /** This is false for a dumb terminal too, because it cannot redraw a progress bar. */
  readonly stderrIsTty: boolean;
  /** The current width of the terminal. */
  readonly columns: number;
  /** The style for standard output. It is plain in a pipe, and when NO_COLOR is set. */
  readonly style: TextStyle;
}

export function detectTerminal(): Terminal {
  const { NO_COLOR, TERM } = process.env;
  const isDumb = TERM === 'dumb';
  const stdoutIsTty = isatty(1);
  return {
    stdinIsTty: isatty(0),
    stdoutIsTty,
    stderrIsTty: isatty(2) && !isDumb,
    get columns() {
      return (stdoutIsTty ? process.stdout : process.stderr).columns || DEFAULT_COLUMNS;
    },
    style: picocolors.createColors(stdoutIsTty && !NO_COLOR && !isDumb),
  };
}

/** Whether a person can be asked questions. */
export const isInteractive = ({ stdinIsTty, stdoutIsTty }: Terminal): boolean =>
  stdinIsTty && stdoutIsTty;

/** Breaks the lines that are wider than the terminal between their words. */
export async function fitToTerminal(text: string, { columns }: Terminal): Promise<string> {
  const { wrapText } = await import('./wrap-text.js');
  return wrapText(text, columns);
}

/**
 * Writes control characters and text-direction marks as `\uXXXX`. A user's text, even a file name,
 * may contain them, and a terminal would obey them.
 */
export const printable = (text: string): string =>
  text.replace(
    /[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu,
    (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
