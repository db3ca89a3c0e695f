import { isMove } from '../game/action.js';
import type { FaultCode } from '../game/faults/fault-codes.js';
import type { Verdict } from '../game/faults/fault-kind.js';
import { dealtPlayers, handSizeAt, nameAt, scoreAt } from '../game/position-queries.js';
import { whoIsToAct } from '../game/table.js';
import type { LogError } from '../log/log-error.js';
import type { LogReader } from '../ports.js';
import { readLog, type LogListener, type LogOptions } from './read-log.js';

/** An illegal move, or the first wrong line of a graded transcript. */
export interface ReportedFault {
  readonly line: number;
  readonly verdict: Verdict | 'wrong transcript';
  readonly code: FaultCode | 'transcript-differs';
  readonly message: string;
  /** The text of the line, in the standard spelling that a transcript uses. */
  readonly text: string;
  /** The name of the rule that forbids the move, when `code` is `house-rule`. */
  readonly rule?: string;
}

/** The result of checking a log. `winner`, `next` and `hands` describe its last round. */
export type Report =
  | {
      readonly status: 'clean' | 'faults';
      /** How many cards and draws the log has, legal or not. The opening card does not count. */
      readonly moves: number;
      readonly winner: string | null;
      /** The player who must act next. It is null once someone has won the round. */
      readonly next: string | null;
      readonly hands: readonly { readonly player: string; readonly cards: number }[];
      /** The first 1,000 faults. `faultCount` counts all of them. */
      readonly faults: readonly ReportedFault[];
      readonly faultCount: number;
      /**
       * How many rounds have begun. This field and the next two are optional only because version
       * 1.0.0 did not have them: the library always sets them.
       */
      readonly rounds?: number;
      readonly scores?: readonly { readonly player: string; readonly points: number }[];
      readonly matchWinner?: string | null;
    }
  | { readonly status: 'unreadable'; readonly error: LogError };

export interface FoundFaults {
  readonly faults: readonly ReportedFault[];
  readonly faultCount: number;
}

/**
 * Decides what counts as a fault in a report. It is given each line's ruling while the log is read.
 */
export interface FaultFinder extends Pick<LogListener, 'needsEvents' | 'onRuling'> {
  finish(lastLine: number): FoundFaults | Promise<FoundFaults>;
}

/** Reads a log, and reports the finder's faults together with the state of the game at the end. */
export async function buildReport(
  log: LogReader,
  finder: FaultFinder,
  options: LogOptions,
): Promise<Report> {
  let moves = 0;
  const { judge, error } = await readLog(log, options, {
    needsEvents: finder.needsEvents,
    onRuling(ruling, line) {
      if (ruling.kind === 'action' && isMove(ruling.action)) moves++;
      return finder.onRuling(ruling, line);
    },
  });
  if (error) return { status: 'unreadable', error };

  // A log without an error has an opening card, and so it has a table.
  const table = judge.table!;
  const { faults, faultCount } = await finder.finish(judge.line);
  return {
    status: faultCount > 0 ? 'faults' : 'clean',
    moves,
    winner: table.winner === null ? null : nameAt(table, table.winner),
    next: whoIsToAct(table)?.player ?? null,
    hands: dealtPlayers(table).map((player, seat) => ({ player, cards: handSizeAt(table, seat) })),
    faults,
    faultCount,
    rounds: table.match.round,
    scores: table.players.map((player, seat) => ({ player, points: scoreAt(table, seat) })),
    matchWinner: table.match.winner === null ? null : nameAt(table, table.match.winner),
  };
}
