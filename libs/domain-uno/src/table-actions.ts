// The pure functions on a table. Each copies the table, and lets the core work on the copy.
// They are documented in library.ts.
import { upgradeTable } from './compat/upgrade-table.js';
import type { LogAction } from './game/action.js';
import type { Card } from './game/card.js';
import { Core, takesEffect } from './game/core.js';
import type { GameEvent } from './game/events.js';
import { explainFault, type Fault } from './game/faults/fault.js';
import { faultOf } from './game/legality/legality.js';
import type { MatchSettings } from './game/match-settings.js';
import { seatOf } from './game/names.js';
import type { Catalogue } from './game/rules/catalogue.js';
import type { RuleSet } from './game/rules/rule-set.js';
import type { Table } from './game/table.js';
import { undealtPosition } from './game/undealt-position.js';
import { assertAction, assertCard } from './game/validation.js';

/** The result of an action. An illegal one changes nothing, except that an early `round` starts. */
export interface ActionOutcome {
  readonly table: Table;
  readonly events: readonly GameEvent[];
  readonly fault: Fault | null;
}

export function openTableWith(
  catalogue: Catalogue,
  players: readonly string[],
  opening: Card,
  rules: RuleSet = [],
  settings?: MatchSettings,
): Table {
  assertCard(opening);
  const rulesOn = catalogue.withNeeds(rules);
  const core = new Core(undealtPosition(players, rulesOn, settings), catalogue.rulebookOf(rulesOn));
  core.apply(0, { kind: 'round', player: players[0]!, card: opening });
  return core.table;
}

export function checkActionWith(
  catalogue: Catalogue,
  table: Table,
  action: LogAction,
): Fault | undefined {
  assertAction(action);
  const position = upgradeTable(table);
  const seat = seatOf(table.players, action.player);
  const rules = catalogue.rulebookOf(table.rules);
  const code = faultOf(position, seat, action, rules);
  return code && explainFault(position, action, code, rules);
}

export function playActionWith(
  catalogue: Catalogue,
  table: Table,
  action: LogAction,
): ActionOutcome {
  const fault = checkActionWith(catalogue, table, action) ?? null;
  const events: GameEvent[] = [];
  if (!takesEffect(fault?.code)) return { table, events, fault };
  const core = new Core(upgradeTable(table), catalogue.rulebookOf(table.rules));
  core.events = events;
  core.apply(seatOf(table.players, action.player), action);
  return { table: core.table, events, fault };
}
