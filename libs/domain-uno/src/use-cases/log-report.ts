import { isMove } from '../game/action.js';
import type { FaultCode } from '../game/faults/fault-kinds.js';
import type { Verdict } from '../game/rules/rule.js';
import { handSizeAt, nameAt, scoreAt } from '../game/position-queries.js';
import { whoIsToAct } from '../game/table.js';
import type { Ruling } from '../log/log-judge.js';
import type { LogError } from '../log/log-error.js';
import type { LogReader } from '../ports.js';
import { readLog, type LogOptions } from './read-log.js';

/** An illegal move, or the first wrong line of a graded transcript. */
export interface ReportedFault {
  readonly line: number;
  readonly verdict: Verdict | 'wrong transcript';
  readonly code: FaultCode | 'transcript-differs';
  readonly message: string;
  /** The offending line, in its plain form. */
  readonly text: string;
  /** The rule that forbids it, for the code `house-rule`. */
  readonly rule?: string;
}

/** What checking a log found. `winner`, `next` and `hands` are the last round's. */
export type Report =
  | {
      readonly status: 'clean' | 'faults';
      /** Cards and draws, legal or not; the opening card is none. */
      readonly moves: number;
      readonly winner: string | null;
      /** Null once someone has won. */
      readonly next: string | null;
      readonly hands: readonly { readonly player: string; readonly cards: number }[];
      /** The first 1,000. */
      readonly faults: readonly ReportedFault[];
      readonly faultCount: number;
      /** How many began. Every report made here has this field, and the two after it. */
      readonly rounds?: number;
      readonly scores?: readonly { readonly player: string; readonly points: number }[];
      readonly matchWinner?: string | null;
    }
  | { readonly status: 'unreadable'; readonly error: LogError };

export interface Findings {
  readonly faults: readonly ReportedFault[];
  readonly faultCount: number;
}

/** Decides what counts as a fault, as a log goes by. */
export interface Inspector {
  readonly needsEvents: boolean;
  see(ruling: Ruling, line: number): void | Promise<void>;
  end(lastLine: number): Findings | Promise<Findings>;
}

export async function inspect(
  log: LogReader,
  inspector: Inspector,
  options: LogOptions,
): Promise<Report> {
  let moves = 0;
  const { reading, error } = await readLog(log, options, {
    needsEvents: inspector.needsEvents,
    onRuling(ruling, line) {
      if (ruling.kind === 'action' && isMove(ruling.action)) moves++;
      return inspector.see(ruling, line);
    },
  });
  if (error) return { status: 'unreadable', error };

  const table = reading.table!;
  const { faults, faultCount } = await inspector.end(reading.line);
  return {
    status: faultCount > 0 ? 'faults' : 'clean',
    moves,
    winner: table.winner === null ? null : nameAt(table, table.winner),
    next: whoIsToAct(table)?.player ?? null,
    hands: table.players.map((player, seat) => ({ player, cards: handSizeAt(table, seat) })),
    faults,
    faultCount,
    rounds: table.match.round,
    scores: table.players.map((player, seat) => ({ player, points: scoreAt(table, seat) })),
    matchWinner: table.match.winner === null ? null : nameAt(table, table.match.winner),
  };
}
