import type { HeldCard } from '../game/card.js';
import type { GameEvent } from '../game/events.js';
import type { MatchSettings } from '../game/match-settings.js';
import type { Position } from '../game/position.js';
import type { RuleSet } from '../game/rules/rule-set.js';
import type { Refusal } from '../result.js';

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
  readonly table: Position;
  /** The next card is the last. */
  readonly pile: readonly HeldCard[];
  /** The top card is the last. */
  readonly discards: readonly HeldCard[];
  /** The victim of a `+4` who has yet to answer it. Its cards are still in the pile. */
  readonly answering: number | null;
  readonly challenges: boolean;
  readonly calls: boolean;
  /** What play has shown of each hand's colours. A match that an earlier release stored has none. */
  readonly clues?: readonly number[];
}

/** A match after a deal or an action. */
export interface MatchUpdate {
  readonly match: Match;
  /** What to add to the log. Its `hand` lines are secret until the round is over. */
  readonly lines: readonly string[];
  /** What anyone at the table could see. */
  readonly events: readonly GameEvent[];
}

export function refusalToDeal({ table }: Match): Refusal | undefined {
  if (table.match.winner !== null) return { code: 'game-over', message: 'the match is over' };
  if (table.winner !== null || table.match.round === 0) return undefined;
  return { code: 'already-dealt', message: 'a round is under way' };
}
