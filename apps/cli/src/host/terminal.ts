import { isatty } from 'node:tty';
import picocolors from 'picocolors';

export type TextStyle = ReturnType<typeof picocolors.createColors>;

export const PLAIN_STYLE = picocolors.createColors(false);

/** Which of the standard streams a person is at. */
export interface Terminal {
  readonly stdinIsTty: boolean;
  readonly stdoutIsTty: boolean;
  readonly stderrIsTty: boolean;
  /** Colours for standard output; they do nothing in a pipe or under NO_COLOR. */
  readonly style: TextStyle;
}

export function detectTerminal(): Terminal {
  const { NO_COLOR, TERM } = process.env;
  const output = isatty(1);
  const style = picocolors.createColors(output && !NO_COLOR && TERM !== 'dumb');
  return {
    stdinIsTty: isatty(0),
    stdoutIsTty: output,
    stderrIsTty: isatty(2) && TERM !== 'dumb',
    style,
  };
}

/** Whether a person can be asked questions. */
export const isInteractive = ({ stdinIsTty, stdoutIsTty }: Terminal): boolean =>
  stdinIsTty && stdoutIsTty;

/** Shows the characters that would act on a terminal, as a file's name may hold them. */
export const printable = (text: string): string =>
  text.replace(
    /[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu,
    (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
