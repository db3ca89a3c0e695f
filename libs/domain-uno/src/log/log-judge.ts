// The way of one line: parsed, then judged and applied by the core.
import type { Action } from '../game/action.js';
import { formatCard } from '../game/card.js';
import { Core, takesEffect } from '../game/core.js';
import type { GameEvent } from '../game/events.js';
import type { FaultCode } from '../game/faults/fault-codes.js';
import { explainFault, type Fault } from '../game/faults/fault.js';
import type { Position } from '../game/position.js';
import { BUILT_IN_CATALOGUE, type Catalogue } from '../game/rules/catalogue.js';
import { RuleError } from '../game/rules/rule-error.js';
import type { RuleSet } from '../game/rules/rule-set.js';
import type { Rulebook } from '../game/rules/rulebook.js';
import { undealtPosition } from '../game/undealt-position.js';
import { quote, unreadable, type LogError, type Unreadable } from './log-error.js';
import { parseLine, type ActionLine, type GameLine, type IgnoredLine } from './parser.js';
import { PreambleParser, type Opening, type PreambleLine } from './preamble.js';
import { quickParser } from './shortcuts.js';

/** The rules that a log is judged by, besides those that it names itself. */
export interface LogRules {
  /** The statement's rules, if left out. */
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

/** The opening card, as the action that starts round 1, or a later line. It holds until the next. */
export interface ActionRuling {
  readonly kind: 'action';
  readonly text: string;
  readonly action: Action;
  readonly seat: number;
  readonly isOpening: boolean;
  /** With what the action was judged by. */
  readonly fault:
    { readonly code: FaultCode; readonly table: Position; readonly rules: Rulebook } | undefined;
  readonly events: readonly GameEvent[];
  /** The live table, after the action. */
  readonly table: Position;
}

/** What the referee made of one line. */
export type Ruling = IgnoredLine | PreambleLine | ActionRuling | Unreadable;

export const explainedFaultOf = ({ fault, action }: ActionRuling): Fault | undefined =>
  fault && explainFault(fault.table, action, fault.code, fault.rules);

/** The plain form of a line that a transcript repeats. */
export const plainTextOf = (ruling: Ruling): string | undefined =>
  ruling.kind !== 'comment' && 'text' in ruling ? ruling.text : undefined;

export interface ReadingOptions {
  /** False refuses a title line, for a person who is typing. */
  readonly titles?: boolean;
  /** False leaves each ruling's events empty, which is quicker. */
  readonly events?: boolean;
}

const NO_EVENTS: readonly GameEvent[] = Object.freeze([]);

/** Reads one log line by line, keeping only the current table. A refused line changes nothing. */
export class LogJudge {
  line = 0;
  readonly warnings: LogWarning[] = [];
  private readonly catalogue: Catalogue;
  private readonly preamble: PreambleParser;
  private readonly withEvents: boolean;
  /** From the opening card on. */
  private game: { readonly core: Core; parse(line: string): GameLine } | undefined;

  constructor(
    private readonly given: LogRules,
    { titles = true, events = true }: ReadingOptions = {},
  ) {
    this.catalogue = given.catalogue ?? BUILT_IN_CATALOGUE;
    this.catalogue.assertKnown(given.rules ?? []);
    this.catalogue.assertKnown(given.without ?? []);
    this.preamble = new PreambleParser(titles, this.catalogue.names);
    this.withEvents = events;
  }

  /** The live table; undefined before the opening card. */
  get table(): Position | undefined {
    return this.game?.core.table;
  }

  read(text: string): Ruling {
    this.line++;
    try {
      if (!this.game) return this.readPreamble(text);
      const parsed = this.game.parse(text);
      return parsed.kind === 'action' ? this.play(this.game.core, parsed) : parsed;
    } catch (error) {
      if (!(error instanceof RuleError)) throw error;
      return { kind: 'unreadable', code: 'rule-failed', message: error.message };
    }
  }

  errorOf({ code, message, line = Math.max(this.line, 1) }: Unreadable): LogError {
    return { line, code, message };
  }

  /** The error of a log that ends here. It may end anywhere after the opening card. */
  end(): LogError | undefined {
    return this.game ? undefined : this.errorOf(this.preamble.end());
  }

  private readPreamble(text: string): Ruling {
    const { line } = this;
    const parsed = parseLine(text, (words) => this.preamble.read(words, line));
    if (parsed.kind === 'title')
      this.warnings.push({ line, message: 'skipped a title line above the header' });
    return parsed.kind === 'opening' ? this.open(parsed) : parsed;
  }

  private open({ players, card, settings }: Opening): Ruling {
    const { rules: given = [], without = [] } = this.given;
    const { catalogue } = this;
    const isAsGiven = !settings.rules && without.length === 0;
    const rules = isAsGiven
      ? catalogue.withNeeds(given)
      : catalogue.choose({ rule: [...given, ...(settings.rules ?? [])], without });
    const core = new Core(undealtPosition(players, rules, settings), catalogue.rulebookOf(rules));
    const action = { kind: 'round', player: players[0]!, card } as const;
    const ruling = this.play(core, { kind: 'action', text: formatCard(card), action, seat: 0 });
    if (ruling.kind === 'action') this.game = { core, parse: quickParser(players) };
    return ruling;
  }

  private play(core: Core, { text, action, seat }: ActionLine): ActionRuling | Unreadable {
    const { table, rules } = core;
    const code = core.faultOf(seat, action);
    // With no round begun, later verdicts would be guesses.
    if (code === 'unfair-opening') {
      const { message } = explainFault(table, action, code, rules);
      return unreadable(code, quote(text), `another card: ${message}`);
    }
    const isApplied = takesEffect(code);
    const fault = code && { code, table: isApplied ? core.snapshot() : table, rules };
    core.events = isApplied && this.withEvents ? [] : undefined;
    if (isApplied) core.apply(seat, action);
    const events = core.events ?? NO_EVENTS;
    return { kind: 'action', text, action, seat, isOpening: !this.game, fault, events, table };
  }
}
