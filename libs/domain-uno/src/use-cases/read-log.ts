// The loop that all use cases on a log share: it takes text from the `LogReader` port, has each
// line judged, and passes the rulings to the use case.
import type { Catalogue } from '../game/rules/catalogue.js';
import type { RuleSet } from '../game/rules/rule-set.js';
import { LineSplitter } from '../log/lines.js';
import type { LogError } from '../log/log-error.js';
import { LogJudge, type LogWarning } from '../log/log-judge.js';
import type { Ruling } from '../log/ruling.js';
import type { LogReader } from '../ports.js';

/** How to read a log. The name of an unknown rule causes a RangeError. */
export interface LogOptions {
  /**
   * The rules to turn on. The default is none, which is the kata's game. A log's `rules` line adds
   * to them.
   */
  readonly rules?: RuleSet;
  /** Rules that stay off even if the log names them. */
  readonly without?: RuleSet;
  /** Called for each title line above the header. The calls come when the header has been read. */
  readonly onWarning?: (warning: LogWarning) => void | Promise<void>;
  /** @internal */
  readonly catalogue?: Catalogue;
}

/**
 * What a use case does while a log is read. If a method returns a promise, reading waits for it.
 */
export interface LogListener {
  /** Whether the rulings must list their events. Judging is faster without them. */
  readonly needsEvents: boolean;
  /** Called for every line, so it should return a promise only when it really has to wait. */
  onRuling(ruling: Ruling, line: number): void | Promise<void>;
  afterChunk?(): void | Promise<void>;
  /** If this is given, an unreadable line or a title is passed to it, and reading goes on. */
  askAgain?(error: LogError): void | Promise<void>;
}

/** Yields the lines of a log in batches: one for each chunk of text, and one at the end. */
export async function* readLineBatches(log: LogReader): AsyncGenerator<readonly string[]> {
  const splitter = new LineSplitter();
  for await (const chunk of log.read()) yield splitter.push(chunk);
  yield splitter.end();
}

/** Reads a log to its end or to its first unreadable line. The judge then holds the final table. */
export async function readLog(
  log: LogReader,
  options: LogOptions,
  listener: LogListener,
): Promise<{ judge: LogJudge; error: LogError | undefined }> {
  const { askAgain, needsEvents } = listener;
  const judge = new LogJudge(options, { titles: !askAgain, events: needsEvents });

  async function judgeLines(lines: readonly string[]): Promise<LogError | undefined> {
    for (const line of lines) {
      const ruling = judge.read(line);
      if (ruling.kind === 'unreadable') {
        if (!askAgain) return judge.errorOf(ruling);
        await askAgain(judge.errorOf(ruling));
      } else if (ruling.kind === 'header') {
        // Only a header shows that the lines above it were titles, and that this is a log at all.
        for (const warning of judge.warnings) await options.onWarning?.(warning);
      }
      // An `await` for every line would take longer than judging the line.
      const promise = listener.onRuling(ruling, judge.line);
      if (promise) await promise;
    }
    return undefined;
  }

  for await (const lines of readLineBatches(log)) {
    const error = await judgeLines(lines);
    await listener.afterChunk?.();
    if (error) return { judge, error };
  }
  return { judge, error: judge.end() };
}
