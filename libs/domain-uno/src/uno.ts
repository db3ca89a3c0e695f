import { nextBotActionWith } from './dealer/next-bot-action.js';
import { dealMatchWith, dealRoundWith, takeActionWith } from './dealer/dealer.js';
import type { PlayoutRecord } from './dealer/mutable-match.js';
import type { Match, MatchOptions } from './dealer/match.js';
import { Playout } from './dealer/playout.js';
import type { Random } from './dealer/random.js';
import { viewForPlayer } from './dealer/view.js';
import type { Card } from './game/card.js';
import { checkActionWith, openTableWith, playActionWith } from './table-actions.js';
import { Catalogue, BUILT_IN_CATALOGUE } from './game/rules/catalogue.js';
import type { HouseRule } from './game/rules/house-rule.js';
import type { WithOwnRuleNames, RuleChoice, RuleName, RuleSet } from './game/rules/rule-set.js';
import type { MatchSettings, Table } from './game/table.js';
import type * as library from './library.js';
import type { LogRules } from './log/log-judge.js';
import { Referee } from './log/referee.js';
import { replayMatch, type MatchReplay } from './log/replay.js';
import type { LogReader, OutputSink } from './ports.js';
import type { Result } from './result.js';
import { simulateMatch, type MatchSimulationOptions } from './simulator/simulate-match.js';
import { simulateGame, type Simulation, type SimulationOptions } from './simulator/simulate.js';
import { checkLog } from './use-cases/check-log.js';
import { gradeTranscript, type TranscriptOptions } from './use-cases/grade-transcript.js';
import { inferRules } from './use-cases/infer-rules.js';
import type { LogOptions } from './use-cases/read-log.js';
import { refereeLog, type RefereeOptions } from './use-cases/referee-log.js';
import type { Report } from './use-cases/log-report.js';

/** A rule as it is offered to players. */
export interface OfferedRule {
  readonly name: RuleName;
  readonly summary: string;
  /** The rules that come on with it. */
  readonly needs: RuleSet;
}

/** The library's functions of the same names, knowing a team's rules beside ours. */
export interface Uno<Own extends string = never> {
  /** @internal */
  readonly catalogue: Catalogue;
  /** Ours, and then the team's. */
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
  /** As `new Referee`. */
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
  /** As `Playout.deal`. */
  dealPlayout(
    names: readonly string[],
    random: Random,
    options?: WithOwnRuleNames<MatchOptions, Own>,
    record?: PlayoutRecord,
  ): Result<Playout>;
  /** As `new Playout`. */
  createPlayout(match: Match, random: Random, record?: PlayoutRecord): Playout;

  simulateGame(options: WithOwnRuleNames<SimulationOptions, Own>): Simulation;
  simulateMatch(
    options: WithOwnRuleNames<MatchSimulationOptions, Own>,
  ): ReturnType<typeof simulateMatch>;
}

function unoUnder(catalogue: Catalogue): Uno {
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
    viewMatch: (match, player) =>
      viewForPlayer(match, player, catalogue.rulebookOf(match.table.rules)),
    nextBotAction: (match, botOf) => nextBotActionWith(catalogue, match, botOf),
    dealPlayout: (names, random, options, record) =>
      Playout.dealWith(catalogue, names, random, options, record),
    createPlayout: (match, random, record) => new Playout(match, random, record, catalogue),

    simulateGame: (options) => simulateGame({ ...options, catalogue }),
    simulateMatch: (options) => simulateMatch({ ...options, catalogue }),
  };
}

/**
 * The library with a team's rules in its catalogue. Nothing is registered anywhere else. Throws a
 * RangeError for a malformed record, a name that is taken, or a need that is unknown.
 */
export function createUno<const Own extends string = never>(
  options: { readonly rules?: readonly HouseRule<Own>[] } = {},
): Uno<Own> {
  return unoUnder(options.rules ? new Catalogue(options.rules) : BUILT_IN_CATALOGUE) as Uno<Own>;
}
