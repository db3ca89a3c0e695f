import { copyPosition } from '../game/mutable-position.js';
import type { Position } from '../game/position.js';
import type { LogError } from './log-error.js';
import { LogJudge, plainTextOf, type LogRules } from './log-judge.js';
import { stepOf, type MatchStep } from './replay.js';
import { TranscriptWriter } from './transcript.js';

/** What a `Referee` made of a line. */
export interface LineOutcome {
  /** The referee's `#` lines for it. */
  readonly remarks: string;
  /** Null before the opening card, and for a comment. */
  readonly step: MatchStep | null;
  /** Why the line could not be read. It is then forgotten. */
  readonly error: LogError | null;
}

/** Referees a game as people type it: a line at a time, any of which can be taken back. */
export class Referee {
  private reading: LogJudge;
  private readonly writer = new TranscriptWriter();
  private readonly taken: { readonly text: string; readonly written: string }[] = [];

  constructor(private readonly rules: LogRules = {}) {
    this.reading = new LogJudge(rules, { titles: false });
  }

  /** Undefined before the opening card. */
  get table(): Position | undefined {
    const { table } = this.reading;
    return table && copyPosition(table);
  }

  /** The transcript of the lines that stand. */
  get transcript(): string {
    return this.taken.map(({ written }) => written).join('');
  }

  read(line: string): LineOutcome {
    const { reading, writer } = this;
    const ruling = reading.read(line);
    const text = plainTextOf(ruling);
    if (text !== undefined) this.taken.push({ text, written: writer.of(ruling) });
    return {
      remarks: writer.remarks(ruling),
      step: ruling.kind === 'action' ? stepOf(ruling, reading.line) : null,
      error: ruling.kind === 'unreadable' ? reading.errorOf(ruling) : null,
    };
  }

  /** Takes back the last line, legal or not, and gives it. */
  undo(): string | undefined {
    const last = this.taken.pop();
    this.reading = new LogJudge(this.rules, { titles: false });
    for (const { text } of this.taken) this.reading.read(text);
    return last?.text;
  }

  /** The error of a log that ends here, before its opening card. */
  end(): LogError | undefined {
    return this.reading.end();
  }
}
