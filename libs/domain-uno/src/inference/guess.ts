import type { LogAction } from '../game/action.js';
import { Core, takesEffect } from '../game/core.js';
import type { FaultCode } from '../game/faults/fault-codes.js';
import { faultOf } from '../game/legality/legality.js';
import { seatOf } from '../game/names.js';
import type { Position } from '../game/position.js';
import type { Catalogue } from '../game/rules/catalogue.js';
import { createRulebook } from '../game/rules/create-rulebook.js';
import type { RuleName, RuleSet } from '../game/rules/rule-set.js';
import type { Rulebook } from '../game/rules/rulebook.js';
import { observedRule } from './observed-rule.js';

/** An action of the log, with the number of its line. */
export interface LoggedAction {
  readonly line: number;
  readonly action: LogAction;
}

/** What happened when a guess read one action. */
export type GuessOutcome =
  | { readonly kind: 'legal' }
  | { readonly kind: 'fault'; readonly code: FaultCode }
  /**
   * An undecided rule made a difference. Two new guesses replace this one, and read the action
   * again.
   */
  | { readonly kind: 'forked'; readonly withoutRule: Guess; readonly withRule: Guess };

/** How far a guess has read, and what it has found. */
interface Progress {
  readonly table: Position;
  /** The index of the next action to read, in the current block. */
  readonly nextIndex: number;
  readonly faultCount: number;
}

/**
 * One guess at the rules of a log. It has turned on the `added` rules. The `undecided` rules have
 * made no difference so far, so one guess stands for every combination of them. That is why the
 * search needs only a few guesses, although there are very many rule sets.
 */
export class Guess implements Progress {
  table: Position;
  nextIndex: number;
  faultCount: number;
  private readonly rulebook: Rulebook;
  /** The first undecided rule that has made a difference. */
  private ruleToDecide: RuleName | undefined;
  private cachedNames: RuleSet | undefined;

  constructor(
    private readonly catalogue: Catalogue,
    progress: Progress,
    private readonly added: RuleSet,
    private readonly undecided: RuleSet,
  ) {
    this.table = progress.table;
    this.nextIndex = progress.nextIndex;
    this.faultCount = progress.faultCount;
    const rules = catalogue.names.flatMap((name) => {
      const rule = catalogue.ruleNamed(name);
      if (progress.table.rules.includes(name)) return rule;
      if (!undecided.includes(name)) return [];
      return observedRule(rule, catalogue, () => {
        this.ruleToDecide ??= name;
      });
    });
    this.rulebook = createRulebook(rules);
  }

  /**
   * The first guess has decided nothing. It leaves out the house rules that can only forbid,
   * because turning one on can never remove a fault.
   */
  static first(catalogue: Catalogue, table: Position): Guess {
    const worthTrying = catalogue.rules.filter(
      (rule) => rule.rarity ?? rule.canAllow ?? rule.effect,
    );
    const undecided = catalogue
      .withNeeds(worthTrying.map(({ name }) => name))
      .filter((name) => !table.rules.includes(name));
    return new Guess(catalogue, { table, nextIndex: 0, faultCount: 0 }, [], undecided);
  }

  /** The names of the added rules, without any that is turned on because another needs it. */
  get names(): RuleSet {
    this.cachedNames ??= withoutImpliedRules(this.catalogue, this.added);
    return this.cachedNames;
  }

  read({ action }: LoggedAction): GuessOutcome {
    // Each guess finds the seat for itself, because the rules decide whether a `join` was legal.
    const seat = seatOf(this.table.players, action.player);
    const code = faultOf(this.table, seat, action, this.rulebook);
    let tableAfter = this.table;
    if (takesEffect(code) && !this.ruleToDecide) {
      // The core works on a copy, so a fork can still start from the table before this action.
      const core = new Core(this.table, this.rulebook);
      core.apply(seat, action);
      tableAfter = core.table;
    }
    if (this.ruleToDecide) return this.fork(this.ruleToDecide);

    this.table = tableAfter;
    this.nextIndex++;
    if (!code) return { kind: 'legal' };
    this.faultCount++;
    return { kind: 'fault', code };
  }

  /** Splits this guess into one that has the rule off and one that has it on. */
  private fork(name: RuleName): GuessOutcome {
    const { catalogue, added, undecided, table, nextIndex, faultCount } = this;
    const notNeedingIt = undecided.filter((other) => !catalogue.withNeeds([other]).includes(name));
    const withoutRule = new Guess(catalogue, this, added, notNeedingIt);

    const turnedOn = catalogue.withNeeds([name]).filter((need) => !table.rules.includes(need));
    // The table lists the new rules too, because a house rule may read `table.rules`.
    const tableWithRule = { ...table, rules: [...table.rules, ...turnedOn] };
    const withRule = new Guess(
      catalogue,
      { table: tableWithRule, nextIndex, faultCount },
      [...added, ...turnedOn],
      undecided.filter((other) => !turnedOn.includes(other)),
    );
    return { kind: 'forked', withoutRule, withRule };
  }
}

function withoutImpliedRules(catalogue: Catalogue, rules: RuleSet): RuleSet {
  const inOrder = catalogue.names.filter((name) => rules.includes(name));
  let kept = inOrder;
  for (const name of inOrder) {
    const others = kept.filter((other) => other !== name);
    if (catalogue.withNeeds(others).includes(name)) kept = others;
  }
  return kept;
}
