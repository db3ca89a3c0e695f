import type { Catalogue } from '../game/rules/catalogue.js';
import type { RuleSet } from '../game/rules/rule-set.js';
import { LineSplitter } from '../log/lines.js';
import type { LogError } from '../log/log-error.js';
import { LogJudge, type LogWarning, type Ruling } from '../log/log-judge.js';
import type { LogReader } from '../ports.js';

type Wait = void | Promise<void>;

/** How to read a log. An unknown rule is a RangeError. */
export interface LogOptions {
  /** The statement's rules, if left out. A log's own `rules` line adds to them. */
  readonly rules?: RuleSet;
  /** Rules that stay off even if the log names them. */
  readonly without?: RuleSet;
  /** Told of each title line, once the header has shown that it was one. */
  readonly onWarning?: (warning: LogWarning) => void | Promise<void>;
  /** @internal */
  readonly catalogue?: Catalogue;
}

export interface Listener {
  readonly needsEvents: boolean;
  onRuling(ruling: Ruling, line: number): Wait;
  afterChunk?(): Wait;
  /** With this, an unreadable line or a title is reported here and forgotten. */
  askAgain?(error: LogError): Wait;
}

/** A log's lines, a chunk's worth at a time. */
export async function* linesIn(log: LogReader): AsyncGenerator<readonly string[]> {
  const splitter = new LineSplitter();
  for await (const chunk of log.read()) yield splitter.push(chunk);
  yield splitter.end();
}

/** Reads a log to its end, or to the line that ends it. */
export async function readLog(
  log: LogReader,
  options: LogOptions,
  listener: Listener,
): Promise<{ reading: LogJudge; error: LogError | undefined }> {
  const { askAgain, needsEvents } = listener;
  const reading = new LogJudge(options, { titles: !askAgain, events: needsEvents });

  async function read(lines: readonly string[]): Promise<LogError | undefined> {
    for (let i = 0; i < lines.length; i++) {
      const ruling = reading.read(lines[i]!);
      if (ruling.kind === 'unreadable') {
        if (!askAgain) return reading.errorOf(ruling);
        await askAgain(reading.errorOf(ruling));
      } else if (ruling.kind === 'header') {
        for (const warning of reading.warnings) await options.onWarning?.(warning);
      }
      // Awaiting every line would cost more than judging it.
      const wait = listener.onRuling(ruling, reading.line);
      if (wait) await wait;
    }
    return undefined;
  }

  for await (const lines of linesIn(log)) {
    const error = await read(lines);
    await listener.afterChunk?.();
    if (error) return { reading, error };
  }
  return { reading, error: reading.end() };
}
