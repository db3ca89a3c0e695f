// The library's ways into the core, one action at a time.
import type { Action } from './action.js';
import type { Card } from './card.js';
import { checkCard, checkShape } from './checks.js';
import { isChange, type Change, type GameEvent } from './events.js';
import { explain, type Fault } from './fault.js';
import type { Move } from './move.js';
import { positionOf, undealt } from './position.js';
import { checkRules, type RuleSet } from './rule-set.js';
import { rulebookOf } from './rulebook.js';
import { step } from './step.js';
import type { MatchSettings, Table } from './table.js';

/** What came of a move. After an illegal one, `table` is the table that was passed in. */
export type MoveOutcome =
  | { readonly legal: true; readonly table: Table; readonly changes: readonly Change[] }
  | { readonly legal: false; readonly table: Table; readonly fault: Fault };

/** What came of an action. An illegal one changes nothing, but an early `round` still starts. */
export interface ActionOutcome {
  readonly table: Table;
  readonly events: readonly GameEvent[];
  readonly fault: Fault | null;
}

/**
 * Deals the hands and turns the opening card, which acts on the first player. The caller vouches for
 * the names and for a fair card. Throws a RangeError for an unknown rule, face or colour.
 */
export function openTable(
  players: readonly string[],
  opening: Card,
  rules: RuleSet = [],
  settings?: MatchSettings,
): Table {
  checkCard(opening);
  const table = undealt(players, checkRules(rules), settings);
  const round = { kind: 'round', player: players[0]!, card: opening } as const;
  return step(table, round, 0, { ...rulebookOf(rules), forbids: () => false }).table;
}

/**
 * Plays an action if it is legal. The table passed in never changes.
 * Throws a RangeError for what is no action, such as a card with an unknown face.
 */
export function playAction(table: Table, action: Action): ActionOutcome {
  checkShape(action);
  const before = positionOf(table);
  const { table: after, events, fault } = step(before, action);
  return {
    table: after === before ? table : after,
    events,
    fault: fault ? explain(before, action, fault) : null,
  };
}

/** Says why an action would be illegal, without playing it. Undefined means that it is legal. */
export function checkAction(table: Table, action: Action): Fault | undefined {
  return playAction(table, action).fault ?? undefined;
}

/** Says why a move would be illegal, without playing it. Undefined means that it is legal. */
export function checkMove(table: Table, move: Move): Fault | undefined {
  return checkAction(table, move);
}

/** Plays a move as `playAction` does, and gives only the events that are a `Change`. */
export function playMove(table: Table, move: Move): MoveOutcome {
  const { table: after, events, fault } = playAction(table, move);
  return fault
    ? { legal: false, table, fault }
    : { legal: true, table: after, changes: events.filter(isChange) };
}
