// The pure ways into the core: a copy of the table, and one action on it.
import type { Action } from './action.js';
import type { Card } from './card.js';
import { Core, takesEffect } from './core.js';
import type { GameEvent } from './events.js';
import { explain, type Fault } from './faults/fault.js';
import { faultOf } from './legality/legality.js';
import { seatOf } from './names.js';
import { positionOf, undealt } from './position.js';
import type { Catalogue } from './rules/catalogue.js';
import type { RuleSet } from './rules/rule-set.js';
import { checkCard, checkShape } from './shape.js';
import type { MatchSettings, Table } from './table.js';

/** What came of an action. An illegal one changes nothing, but an early `round` still starts. */
export interface ActionOutcome {
  readonly table: Table;
  readonly events: readonly GameEvent[];
  readonly fault: Fault | null;
}

export function openTable(
  catalogue: Catalogue,
  players: readonly string[],
  opening: Card,
  rules: RuleSet = [],
  settings?: MatchSettings,
): Table {
  checkCard(opening);
  const on = catalogue.withNeeds(rules);
  const core = new Core(undealt(players, on, settings), catalogue.rulebookOf(on));
  core.apply(0, { kind: 'round', player: players[0]!, card: opening });
  return core.table;
}

export function checkAction(catalogue: Catalogue, table: Table, action: Action): Fault | undefined {
  checkShape(action);
  const position = positionOf(table);
  const seat = seatOf(table.players, action.player);
  const rules = catalogue.rulebookOf(table.rules);
  const code = faultOf(position, seat, action, rules);
  return code && explain(position, action, code, rules);
}

export function playAction(catalogue: Catalogue, table: Table, action: Action): ActionOutcome {
  const fault = checkAction(catalogue, table, action) ?? null;
  const events: GameEvent[] = [];
  if (!takesEffect(fault?.code)) return { table, events, fault };
  const core = new Core(positionOf(table), catalogue.rulebookOf(table.rules));
  core.events = events;
  core.apply(seatOf(table.players, action.player), action);
  return { table: core.table, events, fault };
}
