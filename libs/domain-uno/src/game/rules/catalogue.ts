import { defineRule, type HouseRule } from './house-rule.js';
import type { Rule } from './rule.js';
import { PRESETS, type RuleChoice, type RuleSet } from './rule-set.js';
import { createRulebook } from './rulebook.js';
import { BUILT_IN_RULES, type Rulebook } from './built-in-rules.js';

/** Users choose the combinations, and there is no end to them. */
const KEPT_BOOKS = 256;

type Alternatives = ReturnType<Rulebook['alternatives']>;

/** Only the fields that a team may use, so that none answers our narrower questions. */
function admitted(record: HouseRule): Rule {
  const { name, summary, needs, forbids, excuses, effect } = defineRule(record);
  return {
    name,
    summary,
    needs: needs && [...needs],
    forbids: forbids?.bind(record),
    excuses: excuses?.bind(record),
    effect: effect?.bind(record),
  };
}

/** The rules that a program knows: ours, and then a team's. Tables hold only their names. */
export class Catalogue {
  readonly rules: readonly Rule[];
  readonly names: RuleSet;
  private readonly books = new Map<string, Rulebook>();
  private latest: { readonly names: RuleSet; readonly book: Rulebook } | undefined;

  /** Throws a RangeError for a malformed record, a name that is taken, or a need that is unknown. */
  constructor(own: readonly HouseRule[] = []) {
    if (!Array.isArray(own)) throw new RangeError('the rules must be a list of records');
    this.rules = [...BUILT_IN_RULES, ...own.map(admitted)];
    // The type lists our names alone, so that programs written against it still compile.
    this.names = this.rules.map(({ name }) => name) as RuleSet;
    for (const [i, { name, needs = [] }] of this.rules.entries()) {
      if (this.names.indexOf(name as never) < i || Object.hasOwn(PRESETS, name))
        throw new RangeError(`the name ${name} is taken, by a preset or another rule`);
      const unknown = this.findUnknown(needs);
      if (unknown !== undefined)
        throw new RangeError(`the rule ${name} needs "${unknown}", which is no rule`);
    }
  }

  /** The first of these names that is of no rule here. */
  findUnknown(names: readonly string[]): string | undefined {
    return names.find((name) => !this.names.includes(name as never));
  }

  /** Plain JavaScript and JSON can hand in any name, and a misspelt rule must not pass for none. */
  assertKnown(names: readonly string[]): void {
    if (!Array.isArray(names)) throw new RangeError('the rules must be a list of names');
    const unknown = names.findIndex((name) => !this.names.includes(name));
    if (unknown < 0) return;
    const known = this.names.join(', ');
    throw new RangeError(`there is no rule "${names[unknown]}"; the rules are ${known}`);
  }

  /** These names, and after them any that they need. */
  withNeeds(names: readonly string[]): RuleSet {
    this.assertKnown(names);
    const all = new Set(names);
    for (const name of all) for (const need of this.ruleNamed(name).needs ?? []) all.add(need);
    return (all.size > new Set(names).size ? [...all] : names) as RuleSet;
  }

  choose({ preset = 'kata', rule = [], without = [] }: RuleChoice): RuleSet {
    if (!Object.hasOwn(PRESETS, preset)) throw new RangeError(`there is no preset "${preset}"`);
    const wanted = [...PRESETS[preset], ...rule];
    this.assertKnown([...wanted, ...without]);
    const isKept = (name: string): boolean =>
      without.length === 0 || !this.withNeeds([name]).some((each) => without.includes(each));
    const on = this.withNeeds(wanted.filter(isKept));
    return this.names.filter((name) => on.includes(name));
  }

  /** Throws a RangeError for an unknown name, which may come from a stored table. */
  rulebookOf(names: RuleSet): Rulebook {
    const { latest } = this;
    if (latest?.names.length === names.length && latest.names.every((it, i) => it === names[i]))
      return latest.book;
    const on = this.choose({ rule: this.withNeeds(names) });
    const key = on.join();
    if (this.books.size === KEPT_BOOKS) this.books.clear();
    const book = this.books.get(key) ?? this.newBook(on);
    this.books.set(key, book);
    this.latest = { names: [...names], book };
    return book;
  }

  ruleNamed(name: string): Rule {
    return this.rules[this.names.indexOf(name as never)]!;
  }

  private newBook(on: RuleSet): Rulebook {
    // A log may have thousands of faults, all under the same rules.
    let alternatives: Alternatives | undefined;
    return createRulebook(this.rulesIn(on), () => (alternatives ??= this.alternativesTo(on)));
  }

  private alternativesTo(on: RuleSet): Alternatives {
    return this.rules
      .filter(
        ({ name, kind, excuses }) => (kind === 'allows' || excuses) && !on.includes(name as never),
      )
      .map((rule) => ({
        rule,
        brings: this.withNeeds([rule.name]),
        book: createRulebook(this.rulesIn(this.withNeeds([...on, rule.name]))),
      }));
  }

  private rulesIn(names: readonly string[]): Rule[] {
    return this.rules.filter(({ name }) => names.includes(name));
  }
}

/** The catalogue of every function that `createUno` has not given another. */
export const BUILT_IN_CATALOGUE = new Catalogue();
