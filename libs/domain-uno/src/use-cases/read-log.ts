import type { RuleSet } from '../game/rule-set.js';
import { Reading, type Listener, type LogWarning } from '../log/reading.js';
import type { LogReader } from '../ports.js';

/** How to read a log. An unknown rule is a RangeError. */
export interface LogOptions {
  /** The statement's rules, if left out. A log's own `rules` line adds to them. */
  readonly rules?: RuleSet;
  /** Rules that stay off even if the log names them. */
  readonly without?: RuleSet;
  /** Told of each title line, once the header has shown that it was one. */
  readonly onWarning?: (warning: LogWarning) => void | Promise<void>;
}

/** Reads a log to its end, or to the line that ends it. */
export async function readLog(
  log: LogReader,
  options: LogOptions,
  listener: Omit<Listener, 'onWarning'> & { afterChunk?(): Promise<void> },
): Promise<Reading> {
  const { onRuling, askAgain } = listener;
  const reading = new Reading(options, { onRuling, askAgain, onWarning: options.onWarning });
  async function read(chunk?: string): Promise<void> {
    for (const wait of reading.read(chunk)) await wait;
    if (listener.afterChunk) await listener.afterChunk();
  }
  for await (const chunk of log.read()) {
    await read(chunk);
    if (reading.error) return reading;
  }
  await read();
  return reading;
}
