import type { Action } from '../game/action.js';
import { Core, takesEffect } from '../game/core.js';
import type { FaultCode } from '../game/faults/fault-kinds.js';
import { faultOf } from '../game/legality/legality.js';
import type { Position } from '../game/position.js';
import type { Rulebook } from '../game/rules/built-in-rules.js';
import type { Catalogue } from '../game/rules/catalogue.js';
import type { RuleSet } from '../game/rules/rule-set.js';
import { createRulebook } from '../game/rules/rulebook.js';
import { watched } from './watched.js';

export interface Line {
  readonly line: number;
  readonly action: Action;
  readonly seat: number;
}

/** How far a guess has read, and what it has found. */
interface Progress {
  table: Position;
  /** The index of its next line, in the block at hand. */
  next: number;
  faults: number;
}

/**
 * Stands for every rule set that has the rules `added`, and any of the `open` ones, none of which
 * has made a difference yet. So a log needs a table for each way to read it, not for each rule set.
 */
export class Guess implements Progress {
  table: Position;
  next: number;
  faults: number;
  private readonly rules: Rulebook;
  private fewestNames: RuleSet | undefined;
  private mattered: RuleSet[number] | undefined;

  constructor(
    private readonly catalogue: Catalogue,
    { table, next, faults }: Progress,
    private readonly added: RuleSet,
    private readonly open: RuleSet,
  ) {
    [this.table, this.next, this.faults] = [table, next, faults];
    const isOnlyEffect = catalogue.rules.filter(({ effect }) => effect).length === 1;
    const rules = catalogue.names.flatMap((name) => {
      const rule = catalogue.ruleNamed(name);
      if (table.rules.includes(name)) return rule;
      const onMatter = (): void => void (this.mattered ??= name);
      return open.includes(name) ? watched(rule, onMatter, isOnlyEffect) : [];
    });
    this.rules = createRulebook(rules);
  }

  /** Every rule that could make a log cleaner is open: our first ten, and those that excuse or act. */
  static first(catalogue: Catalogue, table: Position): Guess {
    const useful = catalogue.rules.filter(({ kind, excuses, effect }) => kind ?? excuses ?? effect);
    const all = catalogue.withNeeds(useful.map(({ name }) => name));
    const open = all.filter((name) => !table.rules.includes(name));
    return new Guess(catalogue, { table, next: 0, faults: 0 }, [], open);
  }

  /** The fewest names that turn its rules on: not those that another brings with it. */
  get names(): RuleSet {
    if (this.fewestNames) return this.fewestNames;
    const { catalogue } = this;
    let names = catalogue.names.filter((name) => this.added.includes(name));
    for (const name of [...names]) {
      const others = names.filter((other) => other !== name);
      if (catalogue.withNeeds(others).includes(name)) names = others;
    }
    return (this.fewestNames = names);
  }

  /**
   * Reads a line, and gives its fault. If a rule makes its first difference there, this guess is
   * spent, and gives instead the two that read the line without that rule and with it.
   */
  read({ seat, action }: Line): FaultCode | undefined | Guess[] {
    let { table } = this;
    const fault = faultOf(table, seat, action, this.rules);
    if (takesEffect(fault) && !this.mattered) {
      const core = new Core(table, this.rules);
      core.apply(seat, action);
      table = core.table;
    }
    if (this.mattered) return this.fork(this.mattered);
    this.table = table;
    this.next++;
    if (fault) this.faults++;
    return fault;
  }

  private fork(name: RuleSet[number]): Guess[] {
    const { catalogue, added, open, table, next, faults } = this;
    const without = open.filter((each) => !catalogue.withNeeds([each]).includes(name));
    const brought = catalogue.withNeeds([name]).filter((each) => !table.rules.includes(each));
    const rest = open.filter((each) => !brought.includes(each));
    // A rule may look at the names on its table.
    const withRule = { ...table, rules: [...table.rules, ...brought] };
    return [
      new Guess(catalogue, this, added, without),
      new Guess(catalogue, { table: withRule, next, faults }, [...added, ...brought], rest),
    ];
  }
}
