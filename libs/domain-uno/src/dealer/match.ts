import type { HeldCard } from '../game/card.js';
import type { GameEvent } from '../game/events.js';
import type { MatchSettings } from '../game/match-settings.js';
import type { Position } from '../game/position.js';
import type { RuleSet } from '../game/rules/rule-set.js';
import type { Refusal } from '../result.js';

/** How a match is played. */
export interface MatchOptions extends MatchSettings {
  /**
   * The default is the `official` preset. The dealer has one deck, so `single-deck` is always on.
   */
  readonly rules?: RuleSet;
  /** Whether a `+4` may be challenged. The default is true. */
  readonly challenges?: boolean;
  /** Whether players must call UNO, and can be caught if they do not. The default is true. */
  readonly calls?: boolean;
}

/**
 * A match with its real cards, as plain data that can be stored. Show players only a view of it.
 */
export interface Match {
  /** The referee's table, on which every hand is known. */
  readonly table: Position;
  /** The draw pile. The next card to be drawn is the last in the list. */
  readonly pile: readonly HeldCard[];
  /** The discard pile. Its top card is the last in the list. */
  readonly discards: readonly HeldCard[];
  /** The seat that must accept or challenge a `+4`. Until it does, the cards stay in the pile. */
  readonly answering: number | null;
  readonly challenges: boolean;
  readonly calls: boolean;
  /** What play has shown about the colours in each hand. A match stored before 1.1.0 has none. */
  readonly clues?: readonly number[];
  /**
   * The seat of the latest round's first player. It is stored only once a player has joined the
   * match. Until then it follows from the number of the round.
   */
  readonly firstSeat?: number;
}

/** The seat of the latest round's first player. It is -1 before the first round. */
export const latestFirstSeat = ({ table, firstSeat }: Match): number =>
  firstSeat ?? (table.match.round - 1) % table.players.length;

/** A match after a deal or an action. */
export interface MatchUpdate {
  readonly match: Match;
  /** The lines to add to the log. The `hand` lines are secret until the round is over. */
  readonly lines: readonly string[];
  /** The events that everyone at the table may see. */
  readonly events: readonly GameEvent[];
}

export function refusalToDeal({ table }: Match): Refusal | undefined {
  if (table.match.winner !== null) return { code: 'game-over', message: 'the match is over' };
  if (table.winner !== null || table.match.round === 0) return undefined;
  return { code: 'already-dealt', message: 'a round is under way' };
}
