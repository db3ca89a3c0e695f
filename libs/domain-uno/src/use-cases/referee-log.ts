import type { LogError } from '../log/log-error.js';
import { TranscriptWriter } from '../log/transcript.js';
import type { LogReader, OutputSink } from '../ports.js';
import { readLog, type LogOptions } from './read-log.js';

/** How to referee a log. */
export interface RefereeOptions extends LogOptions {
  /**
   * Give this when a person is typing the log. An unreadable line, or a title, is then passed to
   * this function and skipped, instead of ending the log.
   */
  readonly askAgain?: (error: LogError) => void | Promise<void>;
  /** Set it to false to write only the `#` lines, because the screen already shows the log. */
  readonly echo?: boolean;
}

/**
 * A write for each line would be slow, so output is buffered. The buffer is written after each
 * chunk of the log, and whenever it reaches this many characters.
 */
const MAX_BUFFER_LENGTH = 65_536;

/**
 * Writes a log's transcript as its lines arrive. If a line cannot be read, it writes the transcript
 * up to that line and resolves to the error. Otherwise it resolves to undefined.
 */
export async function refereeLog(
  log: LogReader,
  output: OutputSink,
  options: RefereeOptions = {},
): Promise<LogError | undefined> {
  const { askAgain, echo = true } = options;
  const writer = new TranscriptWriter();
  let buffer = '';

  async function flush(): Promise<void> {
    const text = buffer;
    buffer = '';
    if (text !== '') await output.write(text);
  }

  /** The person must see the remarks on their earlier lines before they see the error. */
  async function flushAndAskAgain(error: LogError): Promise<void> {
    await flush();
    await askAgain?.(error);
  }

  const { error } = await readLog(log, options, {
    needsEvents: true,
    onRuling(ruling) {
      buffer += echo ? writer.linesFor(ruling) : writer.remarksOn(ruling);
      return buffer.length >= MAX_BUFFER_LENGTH ? flush() : undefined;
    },
    afterChunk: flush,
    askAgain: askAgain ? flushAndAskAgain : undefined,
  });
  return error;
}
