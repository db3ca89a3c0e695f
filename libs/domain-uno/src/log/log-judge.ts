import { formatCard } from '../game/card.js';
import { Core, takesEffect } from '../game/core.js';
import type { GameEvent } from '../game/events.js';
import { explainFault } from '../game/faults/fault.js';
import { banThatCaused } from '../game/legality/rule-fault.js';
import type { Position } from '../game/position.js';
import { BUILT_IN_CATALOGUE, type Catalogue } from '../game/rules/catalogue.js';
import { confirmAnswer } from '../game/rules/impure-rules.js';
import { RuleError } from '../game/rules/rule-error.js';
import type { RuleSet } from '../game/rules/rule-set.js';
import { undealtPosition } from '../game/undealt-position.js';
import { createFastParser } from './fast-parser.js';
import { quote, unreadable, type LogError, type Unreadable } from './log-error.js';
import { parseLine, type ActionLine, type GameLine } from './parser.js';
import { PreambleParser, type Opening } from './preamble.js';
import type { ActionRuling, Ruling } from './ruling.js';
import type { Settings } from './settings.js';

/** The rules that a log is judged by, besides those that it names itself. */
export interface LogRules {
  /** The rules to turn on. The default is none, which is the kata's game. */
  readonly rules?: RuleSet;
  /** Rules that stay off even if the log names them. */
  readonly without?: RuleSet;
  /** @internal */
  readonly catalogue?: Catalogue;
}

/** A line that was skipped although it held text. */
export interface LogWarning {
  readonly line: number;
  readonly message: string;
}

export interface LogJudgeOptions {
  /** Set this to false for a person who is typing: a title above the header is then refused. */
  readonly titles?: boolean;
  /** Set this to false if you do not need each ruling's events. Reading is then faster. */
  readonly events?: boolean;
}

const NO_EVENTS: readonly GameEvent[] = Object.freeze([]);

/**
 * Reads one log, line by line: it parses a line, and lets the core judge it and apply it.
 * It keeps only the current table. A line that cannot be read changes nothing.
 */
export class LogJudge {
  /** The number of the latest line, counted from 1. */
  line = 0;
  readonly warnings: LogWarning[] = [];
  private readonly catalogue: Catalogue;
  private readonly preamble: PreambleParser;
  private readonly makesEvents: boolean;
  /** This is undefined until the opening card has been read. */
  private game: { readonly core: Core; parse(line: string): GameLine } | undefined;

  constructor(
    private readonly callerRules: LogRules,
    { titles = true, events = true }: LogJudgeOptions = {},
  ) {
    this.catalogue = callerRules.catalogue ?? BUILT_IN_CATALOGUE;
    this.catalogue.assertKnown(callerRules.rules ?? []);
    this.catalogue.assertKnown(callerRules.without ?? []);
    this.preamble = new PreambleParser(titles, this.catalogue.names);
    this.makesEvents = events;
  }

  /**
   * The current table, which changes as lines are read. It is undefined before the opening card.
   */
  get table(): Position | undefined {
    return this.game?.core.table;
  }

  read(text: string): Ruling {
    this.line++;
    try {
      if (!this.game) return this.readPreamble(text);
      const parsed = this.game.parse(text);
      if (parsed.kind !== 'action') return parsed;
      const { core } = this.game;
      const ruling = this.judge(core, parsed);
      // The parser knows the players' seats, so it is replaced when a player has joined.
      const hasJoined = parsed.action.kind === 'join' && ruling.kind === 'action' && !ruling.fault;
      if (hasJoined) this.game = { core, parse: createFastParser(core.table.players) };
      return ruling;
    } catch (error) {
      if (!(error instanceof RuleError)) throw error;
      return { kind: 'unreadable', code: 'rule-failed', message: error.message };
    }
  }

  errorOf({ code, message, line = Math.max(this.line, 1) }: Unreadable): LogError {
    return { line, code, message };
  }

  /** Returns an error if the log may not end here. It may end anywhere after the opening card. */
  end(): LogError | undefined {
    return this.game ? undefined : this.errorOf(this.preamble.end());
  }

  private readPreamble(text: string): Ruling {
    const { line } = this;
    const parsed = parseLine(text, (words) => this.preamble.read(words, line));
    if (parsed.kind === 'title')
      this.warnings.push({ line, message: 'skipped a title line above the header' });
    return parsed.kind === 'opening' ? this.openGame(parsed) : parsed;
  }

  private openGame({ players, card, settings }: Opening): Ruling {
    const rules = this.rulesFor(settings);
    const table = undealtPosition(players, rules, settings);
    const core = new Core(table, this.catalogue.rulebookOf(rules));
    const action = { kind: 'round', player: players[0]!, card } as const;
    const ruling = this.judge(core, { kind: 'action', text: formatCard(card), action, seat: 0 });
    if (ruling.kind === 'action') this.game = { core, parse: createFastParser(players) };
    return ruling;
  }

  /** The caller's rules and the log's own, without those that the caller has turned off. */
  private rulesFor(settings: Settings): RuleSet {
    const { rules = [], without = [] } = this.callerRules;
    // When there is nothing to merge, the table keeps the caller's order of the names.
    if (!settings.rules && without.length === 0) return this.catalogue.withNeeds(rules);
    return this.catalogue.choose({ rule: [...rules, ...(settings.rules ?? [])], without });
  }

  private judge(core: Core, { text, action, seat }: ActionLine): ActionRuling | Unreadable {
    const { table, rules } = core;
    const code = core.faultOf(seat, action);
    // The round cannot start, so any verdict on a later line would be a guess.
    if (code === 'unfair-opening') {
      confirmAnswer(rules, () => core.faultOf(seat, action) === code);
      const { message } = explainFault(table, action, code, rules);
      return unreadable(code, quote(text), `another card: ${message}`);
    }

    const willApply = takesEffect(code);
    const ban = code && banThatCaused(code, table, seat, action, rules);
    // A fault is explained from the table before the action, so copy the table if it will change.
    const fault = code && { code, ban, table: willApply ? core.snapshot() : table, rules };
    core.events = willApply && this.makesEvents ? [] : undefined;
    if (willApply) core.apply(seat, action);
    const events = core.events ?? NO_EVENTS;
    return { kind: 'action', text, action, seat, isOpening: !this.game, fault, events, table };
  }
}
