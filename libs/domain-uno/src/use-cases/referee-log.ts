import type { LogError } from '../log/log-error.js';
import { TranscriptWriter } from '../log/transcript.js';
import type { LogReader, OutputSink } from '../ports.js';
import { readLog, type LogOptions } from './read-log.js';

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
  options: RefereeOptions = {},
): Promise<LogError | undefined> {
  const { askAgain, echo = true } = options;
  const transcript = new TranscriptWriter();
  let pending = '';
  const flush = async (): Promise<void> => {
    const text = pending;
    pending = '';
    if (text !== '') await output.write(text);
  };

  const { error } = await readLog(log, options, {
    needsEvents: true,
    onRuling(ruling) {
      pending = echo ? transcript.of(ruling, pending) : transcript.remarks(ruling, pending);
      return pending.length >= WRITE_LENGTH ? flush() : undefined;
    },
    askAgain: askAgain && ((unread) => flush().then(() => askAgain(unread))),
    afterChunk: flush,
  });
  return error;
}
