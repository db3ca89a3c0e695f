import { afterMove, openTable } from '../game/effects.js';
import type { Fault } from '../game/fault.js';
import { faultCodeOf } from '../game/legality.js';
import type { Move } from '../game/move.js';
import { seatOf } from '../game/names.js';
import { checkMove } from '../game/play.js';
import { RULE_NAMES, type RuleSet } from '../game/rules.js';
import type { Table } from '../game/table.js';
import type { Ruling } from '../log/referee.js';
import type { LogError } from '../log/log-error.js';
import type { LogReader } from '../ports.js';
import type { LogOptions } from './referee-log.js';
import { inspect, type Inspector } from './report.js';

/** The rules that a log was played by; or else how far the best-fitting rules got. */
export type Inference =
  | { readonly status: 'found'; readonly rules: RuleSet }
  | {
      readonly status: 'none';
      readonly rules: RuleSet;
      readonly line: number;
      readonly fault: Fault;
    }
  | { readonly status: 'unreadable'; readonly error: LogError };

function combinations(rules: RuleSet, size: number): RuleSet[] {
  if (size === 0) return [[]];
  return rules.flatMap((first, i) =>
    combinations(rules.slice(i + 1), size - 1).map((rest) => [first, ...rest]),
  );
}

/** Smallest first, then in the order of RULE_NAMES. Rules that only forbid never clean a log. */
function candidates(): RuleSet[] {
  const useful = RULE_NAMES.filter((rule) => rule !== 'single-deck' && rule !== 'fair-opening');
  return [[], ...useful.flatMap((_, i) => combinations(useful, i + 1))];
}

/** Plays the log at one table for each rule set, and drops a table at its first fault. */
class Elimination implements Inspector {
  tables: Table[] = [];
  failure: Inference | undefined;

  see(ruling: Ruling, line: number): void {
    if (ruling.kind === 'opening') {
      const { players, top } = ruling.table;
      this.tables = candidates().map((rules) => openTable(players, top, rules));
    }
    if (ruling.kind === 'move' && !this.failure) this.play(ruling.move, line);
  }

  end(): ReturnType<Inspector['end']> {
    return { faults: [], faultCount: 0 };
  }

  private play(move: Move, line: number): void {
    const simplest = this.tables[0]!;
    const seat = seatOf(simplest.players, move.player);
    this.tables = this.tables
      .filter((table) => !faultCodeOf(table, seat, move))
      .map((table) => afterMove(table, seat, move));
    if (this.tables.length > 0) return;
    const fault = checkMove(simplest, move)!;
    this.failure = { status: 'none', rules: simplest.rules, line, fault };
  }
}

/** Finds the fewest rules under which a log has no fault, reading it once. */
export async function inferRules(
  log: LogReader,
  { onWarning }: Omit<LogOptions, 'rules'> = {},
): Promise<Inference> {
  const elimination = new Elimination();
  const report = await inspect(log, elimination, { onWarning });
  if (report.status === 'unreadable') return report;
  return elimination.failure ?? { status: 'found', rules: elimination.tables[0]!.rules };
}
