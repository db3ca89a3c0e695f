import { isatty } from 'node:tty';
import picocolors from 'picocolors';

export type Paint = ReturnType<typeof picocolors.createColors>;

export const NO_PAINT = picocolors.createColors(false);

/** Which of the standard streams a person is at. */
export interface Terminal {
  readonly input: boolean;
  readonly output: boolean;
  readonly errors: boolean;
  /** Colours for standard output; they do nothing in a pipe or under NO_COLOR. */
  readonly paint: Paint;
}

export function detectTerminal(): Terminal {
  const { NO_COLOR, TERM } = process.env;
  const output = isatty(1);
  const paint = picocolors.createColors(output && !NO_COLOR && TERM !== 'dumb');
  return { input: isatty(0), output, errors: isatty(2) && TERM !== 'dumb', paint };
}

/** Whether a person can be asked questions. */
export const isInteractive = ({ input, output }: Terminal): boolean => input && output;

/** Shows the characters that would act on a terminal, as a file's name may hold them. */
export const printable = (text: string): string =>
  text.replace(
    /[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu,
    (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
