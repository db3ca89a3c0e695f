import { Core } from '../game/core.js';
import type { Rule } from '../game/rules/rule.js';
import { RULE_NAMES, type RuleSet } from '../game/rules/rule-set.js';
import { rulebook, type Rulebook } from '../game/rules/rulebook.js';
import { RULES } from '../game/rules/rules.js';
import type { Position } from '../game/table.js';
import type { ActionRuling } from '../log/reading.js';

/** A rule that is off, and so says no to every question, but tells when it would have said yes. */
function watched(rule: Rule, onMatter: () => void): Rule {
  const muted = <Args extends unknown[]>(answer?: (...args: Args) => boolean): typeof answer =>
    answer && ((...args) => (answer(...args) && onMatter(), false));
  return {
    ...rule,
    letsMove: muted(rule.letsMove),
    letsPlayDrawn: muted(rule.letsPlayDrawn),
    letsAnswer: muted(rule.letsAnswer),
    skips: muted(rule.skips),
    holdsPenalty: muted(rule.holdsPenalty),
    owesSwap: muted(rule.owesSwap),
    rotatesHands: muted(rule.rotatesHands),
    runsShort: muted(rule.runsShort),
    fault: rule.fault && { ...rule.fault, applies: muted(rule.fault.applies)! },
  };
}

/**
 * Stands for every rule set that has the rules `added`, and any of the `open` ones, none of which
 * has made a difference yet. So a log needs a table for each way to read it, not for each rule set.
 */
export class Guess {
  private readonly rules: Rulebook;
  private mattered: Rule | undefined;

  constructor(
    public table: Position,
    readonly added: readonly Rule[],
    private readonly open: readonly Rule[],
  ) {
    const given = RULES.filter(({ name }) => table.rules.includes(name));
    const off = open.map((rule) => watched(rule, () => void (this.mattered ??= rule)));
    this.rules = rulebook([...given, ...added, ...off]);
  }

  get names(): RuleSet {
    return RULE_NAMES.filter((name) => this.added.some((rule) => rule.name === name));
  }

  /** The guesses that take this line. A rule that makes its first difference is tried both ways. */
  after(ruling: ActionRuling): Guess[] {
    const core = new Core(this.table, this.rules);
    const fault = core.faultOf(ruling.seat, ruling.action);
    if (!fault) core.apply(ruling.seat, ruling.action);
    const { mattered, added } = this;
    if (mattered) {
      const open = this.open.filter((rule) => rule !== mattered);
      return [added, [...added, mattered]].flatMap((on) =>
        new Guess(this.table, on, open).after(ruling),
      );
    }
    if (fault) return [];
    this.table = core.table;
    return [this];
  }
}
