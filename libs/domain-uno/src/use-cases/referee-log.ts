import type { RuleSet } from '../game/rules.js';
import { lineBatches } from '../log/lines.js';
import type { LogError } from '../log/log-error.js';
import { Referee, type LogWarning } from '../log/referee.js';
import { Transcript } from '../log/transcript.js';
import type { LogReader, OutputSink } from '../ports.js';

/** How to read a log. */
export interface LogOptions {
  /** The statement's rules, if left out. */
  readonly rules?: RuleSet;
  /** Told of each title line, once the header has shown that it was one. */
  readonly onWarning?: (warning: LogWarning) => void | Promise<void>;
}

/** How to referee a log. */
export interface RefereeOptions extends LogOptions {
  /**
   * For a person typing: an unreadable line (or a title) is reported here and then forgotten,
   * instead of ending the log.
   */
  readonly askAgain?: (error: LogError) => void | Promise<void>;
  /** False leaves out the log's own lines, for a screen that already shows them. */
  readonly echo?: boolean;
}

/** Output is gathered up to this length, since a write for each line would be slow. */
const WRITE_LENGTH = 1 << 16;

/**
 * Writes a log's transcript as its lines arrive.
 * Resolves to the error that ended the log, after the transcript up to it, or to undefined.
 */
export async function refereeLog(
  log: LogReader,
  output: OutputSink,
  { rules = [], onWarning, askAgain, echo = true }: RefereeOptions = {},
): Promise<LogError | undefined> {
  const referee = new Referee(rules, !askAgain);
  const transcript = new Transcript();
  let pending = '';
  const flush = async (): Promise<void> => {
    const text = pending;
    pending = '';
    if (text !== '') await output.write(text);
  };

  for await (const lines of lineBatches(log)) {
    for (const line of lines) {
      const ruling = referee.judge(line);
      if (ruling.kind === 'unreadable') {
        await flush();
        if (!askAgain) return ruling.error;
        await askAgain(ruling.error);
      }
      if (ruling.kind === 'header') for (const title of referee.warnings) await onWarning?.(title);
      pending += echo ? transcript.of(ruling) : transcript.calls(ruling);
      if (pending.length >= WRITE_LENGTH) await flush();
    }
    await flush();
  }
  return referee.end();
}
