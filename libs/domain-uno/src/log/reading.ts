import { Judge, type LogRules, type Ruling } from './judge.js';
import { LineSplitter } from './lines.js';
import type { LogError } from './log-error.js';

/** A line that was skipped although it held text. */
export interface LogWarning {
  readonly line: number;
  readonly message: string;
}

type Wait = void | Promise<void>;

export interface Listener {
  onRuling(ruling: Ruling, line: number): Wait;
  onWarning?(warning: LogWarning): Wait;
  /** With this, an unreadable line or a title is reported here and forgotten. */
  askAgain?(error: LogError): Wait;
}

/** The one loop over a log. It yields only what a listener wants waited for, so it also runs at once. */
export class Reading {
  readonly judge: Judge;
  readonly warnings: LogWarning[] = [];
  /** What ended the log early. */
  error: LogError | undefined;
  private readonly splitter = new LineSplitter();

  constructor(
    rules: LogRules,
    private readonly listener: Listener,
  ) {
    this.judge = new Judge(rules, !listener.askAgain);
  }

  /** Reads the next chunk of the log; with none, its end. */
  *read(chunk?: string): Generator<Wait> {
    const { judge, listener } = this;
    if (this.error) return;
    const lines = chunk === undefined ? this.splitter.end() : this.splitter.push(chunk);
    for (let i = 0; i < lines.length; i++) {
      const ruling = judge.judge(lines[i]!);
      if (ruling.kind !== 'action') {
        if (ruling.kind === 'unreadable') {
          if (!listener.askAgain) return void (this.error = judge.errorOf(ruling));
          yield listener.askAgain(judge.errorOf(ruling));
        }
        if (ruling.kind === 'title')
          this.warnings.push({
            line: judge.line,
            message: 'skipped a title line above the header',
          });
        if (ruling.kind === 'header')
          for (const warning of this.warnings) yield listener.onWarning?.(warning);
      }
      const wait = listener.onRuling(ruling, judge.line);
      if (wait) yield wait;
    }
    if (chunk === undefined) this.error = judge.end();
  }
}
