import type { FaultCode, Verdict } from '../game/legality.js';
import { handAt, nameAt } from '../game/table.js';
import { lineBatches } from '../log/lines.js';
import type { LogError } from '../log/log-error.js';
import { Referee, type Ruling } from '../log/referee.js';
import type { LogReader } from '../ports.js';
import type { LogOptions } from './referee-log.js';

/** An illegal move, or the first wrong line of a graded transcript. */
export interface ReportedFault {
  readonly line: number;
  readonly verdict: Verdict | 'wrong transcript';
  readonly code: FaultCode | 'transcript-differs';
  readonly message: string;
  /** The offending line, in its plain form. */
  readonly text: string;
}

/** What checking a log found. */
export type Report =
  | {
      readonly status: 'clean' | 'faults';
      /** Legal or not; the opening card is none. */
      readonly moves: number;
      readonly winner: string | null;
      /** Null once someone has won. */
      readonly next: string | null;
      readonly hands: readonly { readonly player: string; readonly cards: number }[];
      /** The first 1,000. */
      readonly faults: readonly ReportedFault[];
      readonly faultCount: number;
    }
  | { readonly status: 'unreadable'; readonly error: LogError };

/** Decides what counts as a fault, as a log goes by. */
export interface Inspector {
  see(ruling: Ruling, line: number): void;
  end(lastLine: number): { faults: readonly ReportedFault[]; faultCount: number };
}

export async function inspect(
  log: LogReader,
  inspector: Inspector,
  { rules = [], onWarning }: LogOptions,
): Promise<Report> {
  const referee = new Referee(rules);
  let moves = 0;
  for await (const lines of lineBatches(log)) {
    for (const line of lines) {
      const ruling = referee.judge(line);
      if (ruling.kind === 'unreadable') return { status: 'unreadable', error: ruling.error };
      if (ruling.kind === 'header') for (const title of referee.warnings) await onWarning?.(title);
      if (ruling.kind === 'move') moves++;
      inspector.see(ruling, referee.line);
    }
  }
  const error = referee.end();
  if (error) return { status: 'unreadable', error };

  const table = referee.table!;
  const { faults, faultCount } = inspector.end(referee.line);
  return {
    status: faultCount > 0 ? 'faults' : 'clean',
    moves,
    winner: table.winner === null ? null : nameAt(table, table.winner),
    next: table.winner === null ? nameAt(table, table.turn) : null,
    hands: table.players.map((player, seat) => ({ player, cards: handAt(table, seat) })),
    faults,
    faultCount,
  };
}
