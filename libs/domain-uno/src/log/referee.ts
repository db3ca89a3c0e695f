import { copyPosition } from '../game/mutable-position.js';
import type { Position } from '../game/position.js';
import type { LogError } from './log-error.js';
import { LogJudge, type LogRules } from './log-judge.js';
import { stepOf, type MatchStep } from './replay.js';
import { plainTextOf } from './ruling.js';
import { TranscriptWriter } from './transcript.js';

/** What a `Referee` has decided about a line. */
export interface LineOutcome {
  /** The `#` lines that the referee writes after this line. */
  readonly remarks: string;
  /** This is null for a comment, and for any line before the opening card. */
  readonly step: MatchStep | null;
  /** Why the line could not be read. Such a line is ignored, and the game goes on. */
  readonly error: LogError | null;
}

/** Referees a game while people type it, one line at a time. Lines can be taken back. */
export class Referee {
  private judge: LogJudge;
  private readonly writer = new TranscriptWriter();
  private readonly acceptedLines: { readonly text: string; readonly transcript: string }[] = [];

  constructor(private readonly rules: LogRules = {}) {
    this.judge = new LogJudge(rules, { titles: false });
  }

  /** A copy of the current table. It is undefined before the opening card. */
  get table(): Position | undefined {
    const { table } = this.judge;
    return table && copyPosition(table);
  }

  /** The transcript so far, without the lines that were taken back. */
  get transcript(): string {
    return this.acceptedLines.map(({ transcript }) => transcript).join('');
  }

  read(line: string): LineOutcome {
    const { judge, writer } = this;
    const ruling = judge.read(line);
    const text = plainTextOf(ruling);
    if (text !== undefined) this.acceptedLines.push({ text, transcript: writer.linesFor(ruling) });
    return {
      remarks: writer.remarksOn(ruling),
      step: ruling.kind === 'action' ? stepOf(ruling, judge.line) : null,
      error: ruling.kind === 'unreadable' ? judge.errorOf(ruling) : null,
    };
  }

  /** Takes back the last line, whether it was legal or not, and returns it. */
  undo(): string | undefined {
    const last = this.acceptedLines.pop();
    this.judge = new LogJudge(this.rules, { titles: false });
    for (const { text } of this.acceptedLines) this.judge.read(text);
    return last?.text;
  }

  /** Returns an error if the log may not end here, because it has no opening card yet. */
  end(): LogError | undefined {
    return this.judge.end();
  }
}
