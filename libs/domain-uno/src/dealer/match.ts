import type { HeldCard } from '../game/card.js';
import type { GameEvent } from '../game/events.js';
import type { RuleSet } from '../game/rule-set.js';
import { rulebookOf } from '../game/rulebook.js';
import { nameAt, type MatchSettings, type Table } from '../game/table.js';

/** How a match is played. */
export interface MatchOptions extends MatchSettings {
  /** The `official` preset, if left out. There is one deck, so `single-deck` is always on. */
  readonly rules?: RuleSet;
  /** Whether a `+4` may be challenged; yes, if left out. */
  readonly challenges?: boolean;
  /** Whether UNO is called, and players are caught; yes, if left out. */
  readonly calls?: boolean;
}

/** A match with its real cards, as plain data that can be stored. It is secret: show a view. */
export interface Match {
  /** The referee's table, on which every hand is known. */
  readonly table: Required<Table>;
  /** The next card is the last. */
  readonly pile: readonly HeldCard[];
  /** The top card is the last. */
  readonly discards: readonly HeldCard[];
  /** The victim of a `+4` who has yet to answer it. Its cards are still in the pile. */
  readonly answering: number | null;
  readonly challenges: boolean;
  readonly calls: boolean;
}

/** A match after a deal or an action. */
export interface MatchUpdate {
  readonly match: Match;
  /** What to add to the log. Its `hand` lines are secret until the round is over. */
  readonly lines: readonly string[];
  /** What anyone at the table could see. */
  readonly events: readonly GameEvent[];
}

/** Whoever has drawn and may go on. The dealer waits for them, whatever the card was. */
export function drawerOf({ table }: Match): number | null {
  const { kind, seat } = table.after;
  if (kind !== 'draw') return null;
  const rules = rulebookOf(table.rules);
  const again = { kind, player: nameAt(table, seat!) };
  return rules.letsPlayDrawn(table, seat!) || rules.letsMove(table, seat!, again) ? seat : null;
}

/** The seat that the dealer waits for; null once the round is won. */
export function awaitedSeat(match: Match): number | null {
  const { winner, swapper, turn } = match.table;
  return winner === null ? (match.answering ?? swapper ?? drawerOf(match) ?? turn) : null;
}
