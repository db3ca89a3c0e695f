// The library's functions on a table or a match, with the built-in rules. Each one calls the
// function of the same name that ends in `With`. `createUno` does the same with a team's rules.
import { dealMatchWith, dealRoundWith, takeActionWith, viewMatchWith } from './dealer/dealer.js';
import type { MatchView } from './dealer/match-view.js';
import type { Match, MatchOptions, MatchUpdate } from './dealer/match.js';
import { nextBotActionWith, type Bot, type BotAction } from './dealer/next-bot-action.js';
import type { Random } from './dealer/random.js';
import type { LogAction } from './game/action.js';
import type { Card } from './game/card.js';
import type { Fault } from './game/faults/fault.js';
import type { MatchSettings } from './game/match-settings.js';
import { BUILT_IN_CATALOGUE } from './game/rules/catalogue.js';
import type { RuleChoice, RuleSet } from './game/rules/rule-set.js';
import type { Table } from './game/table.js';
import type { Result } from './result.js';
import {
  checkActionWith,
  openTableWith,
  playActionWith,
  type ActionOutcome,
} from './table-actions.js';

/**
 * Turns a preset, and rules to add and to drop, into a rule set. A rule brings the rules that it
 * needs, and is dropped if one of those is. Throws a RangeError for an unknown preset or rule.
 */
export function chooseRules({ preset = 'kata', rule = [], without = [] }: RuleChoice): RuleSet {
  return BUILT_IN_CATALOGUE.choose({ preset, rule, without });
}

/**
 * Starts a game: deals the hands and turns the opening card, which acts on the first player.
 * It does not check the names, or whether the rules allow this card to open.
 * Throws a RangeError for an unknown rule, face or colour.
 */
export function openTable(
  players: readonly string[],
  opening: Card,
  rules: RuleSet = [],
  settings?: MatchSettings,
): Table {
  return openTableWith(BUILT_IN_CATALOGUE, players, opening, rules, settings);
}

/**
 * Says why an action would be illegal, without playing it. Returns undefined if it is legal.
 * Throws a RangeError for a malformed action, such as a card with an unknown face.
 */
export function checkAction(table: Table, action: LogAction): Fault | undefined {
  return checkActionWith(BUILT_IN_CATALOGUE, table, action);
}

/** Plays an action if `checkAction` finds it legal. The table that you pass in never changes. */
export function playAction(table: Table, action: LogAction): ActionOutcome {
  return playActionWith(BUILT_IN_CATALOGUE, table, action);
}

/** Seats 2 to 10 players and deals the first round. */
export function dealMatch(
  names: readonly string[],
  random: Random,
  options: MatchOptions = {},
): Result<MatchUpdate> {
  return dealMatchWith(BUILT_IN_CATALOGUE, names, random, options);
}

/** Deals the next round. The first player moves on by one seat each round. */
export function dealRound(match: Match, random: Random): Result<MatchUpdate> {
  return dealRoundWith(BUILT_IN_CATALOGUE, match, random);
}

/** Takes one of the actions that a player's view lists, in any spelling that a log allows. */
export function takeAction(
  match: Match,
  player: string,
  action: string,
  random: Random,
): Result<MatchUpdate> {
  return takeActionWith(BUILT_IN_CATALOGUE, match, player, action, random);
}

/** What a player may see. Without the name of a player at the table, it is a spectator's view. */
export const viewMatch = (match: Match, player?: string): MatchView =>
  viewMatchWith(BUILT_IN_CATALOGUE, match, player);

/**
 * Asks the bots at the table for the next action. Returns undefined if the dealer waits for a
 * person. Bots that could act out of turn are asked first. If the bot whose turn it is gives no
 * legal action, its first legal action is returned, marked `isFallback`.
 * Throws a RuleError if the house rules make it impossible to go on.
 */
export function nextBotAction(
  match: Match,
  botOf: (player: string) => Bot | undefined,
): BotAction | undefined {
  return nextBotActionWith(BUILT_IN_CATALOGUE, match, botOf);
}
