import { formatCard } from '../game/card.js';
import { afterMove, openTable } from '../game/effects.js';
import { faultCodeOf, type FaultCode } from '../game/legality.js';
import type { Move } from '../game/move.js';
import type { RuleSet } from '../game/rules.js';
import type { Table } from '../game/table.js';
import type { LogError } from './log-error.js';
import { LogParser, type MoveEntry } from './log-parser.js';

/** What the referee made of one line. `table` is the table after it. */
export type Ruling =
  | { readonly kind: 'blank' | 'title' }
  | { readonly kind: 'comment' | 'header' | 'name'; readonly text: string }
  | { readonly kind: 'opening'; readonly text: string; readonly table: Table }
  | {
      readonly kind: 'move';
      readonly text: string;
      readonly table: Table;
      readonly move: Move;
      readonly fault: FaultCode | undefined;
    }
  | { readonly kind: 'unreadable'; readonly error: LogError };

/** A line that was skipped although it held text. */
export interface LogWarning {
  readonly line: number;
  readonly message: string;
}

/** Follows one log line by line, keeping only the current table. */
export class Referee {
  line = 0;
  table: Table | undefined;
  readonly warnings: LogWarning[] = [];
  private readonly parser: LogParser;

  constructor(
    private readonly rules: RuleSet,
    allowTitles = true,
  ) {
    this.parser = new LogParser(rules, allowTitles);
  }

  judge(text: string): Ruling {
    const line = ++this.line;
    const entry = this.parser.parse(text);
    switch (entry.kind) {
      case 'move':
        return this.judgeMove(this.table!, entry);
      case 'opening':
        this.table = openTable(entry.players, entry.card, this.rules);
        return { kind: 'opening', text: formatCard(entry.card), table: this.table };
      case 'unreadable':
        return { kind: 'unreadable', error: { line, code: entry.code, message: entry.message } };
      case 'title':
        this.warnings.push({ line, message: 'skipped a title line above the header' });
        return entry;
      default:
        return entry;
    }
  }

  /** The error of a log that ends here, if that is too early. */
  end(): LogError | undefined {
    const missing = this.parser.end();
    return (
      missing && { line: Math.max(this.line, 1), code: missing.code, message: missing.message }
    );
  }

  private judgeMove(before: Table, { text, move, seat }: MoveEntry): Ruling {
    const fault = faultCodeOf(before, seat, move);
    const table = fault ? before : afterMove(before, seat, move);
    this.table = table;
    return { kind: 'move', text, table, move, fault };
  }
}
