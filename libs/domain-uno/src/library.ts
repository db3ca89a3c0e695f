// The library's functions on a table or a match, under our own rules. `createUno` gives the same
// under a team's. The work is in the files that are imported here.
import * as bots from './dealer/next-bot-action.js';
import type { Bot, BotAction } from './dealer/next-bot-action.js';
import * as dealer from './dealer/dealer.js';
import type { Match, MatchOptions, MatchUpdate } from './dealer/match.js';
import type { Random } from './dealer/random.js';
import { viewForPlayer, type MatchView } from './dealer/view.js';
import type { Action } from './game/action.js';
import type { Card } from './game/card.js';
import type { Fault } from './game/faults/fault.js';
import * as tables from './table-actions.js';
import type { ActionOutcome } from './table-actions.js';
import { BUILT_IN_CATALOGUE } from './game/rules/catalogue.js';
import type { RuleChoice, RuleSet } from './game/rules/rule-set.js';
import type { MatchSettings, Table } from './game/table.js';
import type { Result } from './result.js';

/**
 * The rule set that a choice describes, with what its rules need. A rule is off if it is dropped,
 * or needs one that is. Throws a RangeError for a name that is no preset or rule.
 */
export function chooseRules({ preset = 'kata', rule = [], without = [] }: RuleChoice): RuleSet {
  return BUILT_IN_CATALOGUE.choose({ preset, rule, without });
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
  return tables.openTableWith(BUILT_IN_CATALOGUE, players, opening, rules, settings);
}

/**
 * Says why an action would be illegal, without playing it. Undefined means that it is legal.
 * Throws a RangeError for what is no action, such as a card with an unknown face.
 */
export function checkAction(table: Table, action: Action): Fault | undefined {
  return tables.checkActionWith(BUILT_IN_CATALOGUE, table, action);
}

/** Plays an action if `checkAction` finds it legal. The table passed in never changes. */
export function playAction(table: Table, action: Action): ActionOutcome {
  return tables.playActionWith(BUILT_IN_CATALOGUE, table, action);
}

/** Seats 2 to 10 players and deals the first round. */
export function dealMatch(
  names: readonly string[],
  random: Random,
  options: MatchOptions = {},
): Result<MatchUpdate> {
  return dealer.dealMatchWith(BUILT_IN_CATALOGUE, names, random, options);
}

/** Deals the next round, which the next seat begins. */
export function dealRound(match: Match, random: Random): Result<MatchUpdate> {
  return dealer.dealRoundWith(BUILT_IN_CATALOGUE, match, random);
}

/** Takes one of the actions in a player's view, in any spelling that a log allows. */
export function takeAction(
  match: Match,
  player: string,
  action: string,
  random: Random,
): Result<MatchUpdate> {
  return dealer.takeActionWith(BUILT_IN_CATALOGUE, match, player, action, random);
}

/** A player's view; or a spectator's, for no name or one that is not at the table. */
export const viewMatch = (match: Match, player?: string): MatchView =>
  viewForPlayer(match, player, BUILT_IN_CATALOGUE.rulebookOf(match.table.rules));

/**
 * The next action of any bot at the table; undefined if the dealer waits for a person. Bots that
 * could act out of turn are asked first. One that owes an action and gives none takes its first,
 * which is marked `isFallback`. Throws a RuleError if house rules leave no way on.
 */
export function nextBotAction(
  match: Match,
  botOf: (player: string) => Bot | undefined,
): BotAction | undefined {
  return bots.nextBotActionWith(BUILT_IN_CATALOGUE, match, botOf);
}
