// The library's pure ways into the core: a copy of the table, and one action on it.
import type { Action } from './action.js';
import type { Card } from './card.js';
import { Core, takesEffect } from './core.js';
import type { GameEvent } from './events.js';
import { explain, type Fault } from './faults/fault.js';
import { faultOf } from './legality/legality.js';
import { seatOf } from './names.js';
import { positionOf, undealt } from './position.js';
import { checkRules, type RuleSet } from './rules/rule-set.js';
import { rulebookOf } from './rules/rulebook.js';
import { checkCard, checkShape } from './shape.js';
import type { MatchSettings, Table } from './table.js';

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
  const core = new Core(undealt(players, checkRules(rules), settings));
  core.apply(0, { kind: 'round', player: players[0]!, card: opening });
  return core.table;
}

/**
 * Says why an action would be illegal, without playing it. Undefined means that it is legal.
 * Throws a RangeError for what is no action, such as a card with an unknown face.
 */
export function checkAction(table: Table, action: Action): Fault | undefined {
  checkShape(action);
  const position = positionOf(table);
  const seat = seatOf(table.players, action.player);
  const code = faultOf(position, seat, action, rulebookOf(table.rules));
  return code && explain(position, action, code);
}

/** Plays an action if `checkAction` finds it legal. The table passed in never changes. */
export function playAction(table: Table, action: Action): ActionOutcome {
  const fault = checkAction(table, action) ?? null;
  const events: GameEvent[] = [];
  if (!takesEffect(fault?.code)) return { table, events, fault };
  const core = new Core(positionOf(table));
  core.events = events;
  core.apply(seatOf(table.players, action.player), action);
  return { table: core.table, events, fault };
}
