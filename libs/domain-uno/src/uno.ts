import { dealMatchWith, dealRoundWith, takeActionWith, viewMatchWith } from './dealer/dealer.js';
import type { Match, MatchOptions } from './dealer/match.js';
import type { PlayoutRecord } from './dealer/mutable-match.js';
import { nextBotActionWith } from './dealer/next-bot-action.js';
import { Playout } from './dealer/playout.js';
import type { Random } from './dealer/random.js';
import type { Card } from './game/card.js';
import type { MatchSettings } from './game/match-settings.js';
import { BUILT_IN_CATALOGUE, Catalogue } from './game/rules/catalogue.js';
import type { HouseRule } from './game/rules/house-rule.js';
import type { RuleChoice, RuleName, RuleSet, WithOwnRuleNames } from './game/rules/rule-set.js';
import type { Table } from './game/table.js';
import type { LogRules } from './log/log-judge.js';
import { Referee } from './log/referee.js';
import { replayMatch, type MatchReplay } from './log/replay.js';
import type { LogReader, OutputSink } from './ports.js';
import type { Result } from './result.js';
import { simulateMatch, type MatchSimulationOptions } from './simulator/simulate-match.js';
import {
  simulateGame,
  type Simulation,
  type SimulationOptions,
} from './simulator/simulate-game.js';
import { checkActionWith, openTableWith, playActionWith } from './table-actions.js';
import { checkLog } from './use-cases/check-log.js';
import { gradeTranscript, type TranscriptOptions } from './use-cases/grade-transcript.js';
import { inferRules } from './use-cases/infer-rules.js';
import type { Report } from './use-cases/log-report.js';
import type { LogOptions } from './use-cases/read-log.js';
import { refereeLog, type RefereeOptions } from './use-cases/referee-log.js';
import type * as library from './library.js';

/** A rule as it is offered to players. */
export interface OfferedRule {
  readonly name: RuleName;
  readonly summary: string;
  /** The rules that are turned on together with this one. */
  readonly needs: RuleSet;
}

/** The library's functions, with the same names and meanings, but knowing a team's rules too. */
export interface Uno<Own extends string = never> {
  /** @internal */
  readonly catalogue: Catalogue;
  /** The built-in rules, and then the team's. */
  readonly rules: readonly OfferedRule[];
  chooseRules(choice: WithOwnRuleNames<RuleChoice, Own>): RuleSet;

  openTable(
    players: readonly string[],
    opening: Card,
    rules?: readonly (RuleName | Own)[],
    settings?: MatchSettings,
  ): Table;
  readonly checkAction: typeof library.checkAction;
  readonly playAction: typeof library.playAction;

  replayMatch(text: string, rules?: WithOwnRuleNames<LogRules, Own>): MatchReplay;
  /** Does the same as `new Referee`. */
  createReferee(rules?: WithOwnRuleNames<LogRules, Own>): Referee;
  refereeLog(
    log: LogReader,
    output: OutputSink,
    options?: WithOwnRuleNames<RefereeOptions, Own>,
  ): ReturnType<typeof refereeLog>;
  checkLog(log: LogReader, options?: WithOwnRuleNames<LogOptions, Own>): Promise<Report>;
  gradeTranscript(
    transcript: LogReader,
    options?: WithOwnRuleNames<TranscriptOptions, Own>,
  ): Promise<Report>;
  readonly inferRules: typeof inferRules;

  dealMatch(
    names: readonly string[],
    random: Random,
    options?: WithOwnRuleNames<MatchOptions, Own>,
  ): ReturnType<typeof library.dealMatch>;
  readonly dealRound: typeof library.dealRound;
  readonly takeAction: typeof library.takeAction;
  readonly viewMatch: typeof library.viewMatch;
  readonly nextBotAction: typeof library.nextBotAction;
  /** Does the same as `Playout.deal`. */
  dealPlayout(
    names: readonly string[],
    random: Random,
    options?: WithOwnRuleNames<MatchOptions, Own>,
    record?: PlayoutRecord,
  ): Result<Playout>;
  /** Does the same as `new Playout`. */
  createPlayout(match: Match, random: Random, record?: PlayoutRecord): Playout;

  simulateGame(options: WithOwnRuleNames<SimulationOptions, Own>): Simulation;
  simulateMatch(
    options: WithOwnRuleNames<MatchSimulationOptions, Own>,
  ): ReturnType<typeof simulateMatch>;
}

function unoWith(catalogue: Catalogue): Uno {
  return {
    catalogue,
    rules: catalogue.names.map((name) => {
      const { summary, needs = [] } = catalogue.ruleNamed(name);
      return { name, summary, needs: needs as RuleSet };
    }),
    chooseRules: (choice) => catalogue.choose(choice),

    openTable: (players, card, rules, settings) =>
      openTableWith(catalogue, players, card, rules, settings),
    checkAction: (table, action) => checkActionWith(catalogue, table, action),
    playAction: (table, action) => playActionWith(catalogue, table, action),

    replayMatch: (text, rules) => replayMatch(text, { ...rules, catalogue }),
    createReferee: (rules) => new Referee({ ...rules, catalogue }),
    refereeLog: (log, output, options) => refereeLog(log, output, { ...options, catalogue }),
    checkLog: (log, options) => checkLog(log, { ...options, catalogue }),
    gradeTranscript: (log, options) => gradeTranscript(log, { ...options, catalogue }),
    inferRules: (log, options) => inferRules(log, { ...options, catalogue }),

    dealMatch: (names, random, options) => dealMatchWith(catalogue, names, random, options),
    dealRound: (match, random) => dealRoundWith(catalogue, match, random),
    takeAction: (match, player, action, random) =>
      takeActionWith(catalogue, match, player, action, random),
    viewMatch: (match, player) => viewMatchWith(catalogue, match, player),
    nextBotAction: (match, botOf) => nextBotActionWith(catalogue, match, botOf),
    dealPlayout: (names, random, options, record) =>
      Playout.dealWith(catalogue, names, random, options, record),
    createPlayout: (match, random, record) => new Playout(match, random, record, catalogue),

    simulateGame: (options) => simulateGame({ ...options, catalogue }),
    simulateMatch: (options) => simulateMatch({ ...options, catalogue }),
  };
}

/**
 * Creates the library's functions for a team's own rules. Nothing is registered globally.
 * Throws a RangeError if a rule is malformed, has a name that is taken, or needs an unknown rule.
 */
export function createUno<const Own extends string = never>(
  options: { readonly rules?: readonly HouseRule<Own>[] } = {},
): Uno<Own> {
  return unoWith(options.rules ? new Catalogue(options.rules) : BUILT_IN_CATALOGUE) as Uno<Own>;
}
