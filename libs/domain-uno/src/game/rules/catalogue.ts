import { BUILT_IN_RULES } from './built-in-rules.js';
import { createRulebook } from './create-rulebook.js';
import { defineRule, type HouseRule } from './house-rule.js';
import { PRESETS, type RuleChoice, type RuleSet } from './rule-set.js';
import type { Rule } from './rule.js';
import type { Alternative, Rulebook } from './rulebook.js';

/** Users choose which rules to combine, so the cache of rulebooks needs a limit. */
const MAX_CACHED_RULEBOOKS = 256;

/**
 * The rules that a program knows: the built-in ones, and then a team's. A table stores only the
 * names of its rules, and the catalogue finds the rules by those names.
 */
export class Catalogue {
  readonly rules: readonly Rule[];
  /**
   * The names of all rules. The team's are included, although the released type `RuleSet` does not
   * list them.
   */
  readonly names: RuleSet;
  private readonly rulesByName = new Map<string, Rule>();
  private readonly rulebooks = new Map<string, Rulebook>();

  /**
   * Throws a RangeError if a rule is malformed, has a name that is taken, or needs an unknown rule.
   */
  constructor(teamRules: readonly HouseRule[] = []) {
    if (!Array.isArray(teamRules)) throw new RangeError('the rules must be a list of records');
    this.rules = [...BUILT_IN_RULES, ...teamRules.map(fromTeamRule)];
    this.names = this.rules.map(({ name }) => name) as RuleSet;
    for (const rule of this.rules) {
      const { name, needs = [] } = rule;
      if (this.rulesByName.has(name) || Object.hasOwn(PRESETS, name))
        throw new RangeError(`the name ${name} is taken, by a preset or another rule`);
      const unknown = this.findUnknown(needs);
      if (unknown !== undefined)
        throw new RangeError(`the rule ${name} needs "${unknown}", which is no rule`);
      this.rulesByName.set(name, rule);
    }
  }

  ruleNamed(name: string): Rule {
    return this.rulesByName.get(name)!;
  }

  /** The first of these names that no rule in this catalogue has. */
  findUnknown(names: readonly string[]): string | undefined {
    const known: readonly string[] = this.names;
    return names.find((name) => !known.includes(name));
  }

  /** Plain JavaScript and JSON can pass in any name, and a misspelt rule must not be ignored. */
  assertKnown(names: readonly string[]): void {
    if (!Array.isArray(names)) throw new RangeError('the rules must be a list of names');
    for (const name of names)
      if (!this.rulesByName.has(name))
        throw new RangeError(`there is no rule "${name}"; the rules are ${this.names.join(', ')}`);
  }

  /** These names, followed by the names of any other rules that they need. */
  withNeeds(names: readonly string[]): RuleSet {
    this.assertKnown(names);
    const all = new Set(names);
    const countWithoutNeeds = all.size;
    // A Set's loop also visits what is added during it, so the needs of needs are found too.
    for (const name of all) for (const need of this.ruleNamed(name).needs ?? []) all.add(need);
    return (all.size > countWithoutNeeds ? [...all] : names) as RuleSet;
  }

  /** See `chooseRules`. The names come out in the catalogue's order. */
  choose({ preset = 'kata', rule = [], without = [] }: RuleChoice): RuleSet {
    if (!Object.hasOwn(PRESETS, preset)) throw new RangeError(`there is no preset "${preset}"`);
    const wanted = [...PRESETS[preset], ...rule];
    this.assertKnown([...wanted, ...without]);
    const isDropped = (name: string): boolean =>
      without.some((dropped) => this.withNeeds([name]).includes(dropped));
    const rulesOn = this.withNeeds(wanted.filter((name) => !isDropped(name)));
    return this.names.filter((name) => rulesOn.includes(name));
  }

  /** Throws a RangeError for an unknown name, which may come from a stored table. */
  rulebookOf(names: RuleSet): Rulebook {
    this.assertKnown(names);
    const key = names.join();
    let rulebook = this.rulebooks.get(key);
    if (!rulebook) {
      rulebook = this.newRulebook(this.withNeeds([...names]));
      if (this.rulebooks.size === MAX_CACHED_RULEBOOKS) this.rulebooks.clear();
      this.rulebooks.set(key, rulebook);
    }
    return rulebook;
  }

  private newRulebook(rulesOn: readonly string[]): Rulebook {
    // The alternatives are worked out at the first fault, and kept: a log may have thousands.
    let alternatives: Alternative[] | undefined;
    const getAlternatives = (): Alternative[] => (alternatives ??= this.alternativesTo(rulesOn));
    return createRulebook(this.rulesNamed(rulesOn), getAlternatives);
  }

  private alternativesTo(rulesOn: readonly string[]): Alternative[] {
    return this.rules
      .filter(({ name, canAllow }) => canAllow && !rulesOn.includes(name))
      .map((rule) => ({
        rule,
        turnsOn: this.withNeeds([rule.name]),
        rulebook: createRulebook(this.rulesNamed(this.withNeeds([...rulesOn, rule.name]))),
      }));
  }

  private rulesNamed(names: readonly string[]): Rule[] {
    return this.rules.filter(({ name }) => names.includes(name));
  }
}

/** Copies only the public fields, so that a team's rule cannot use the built-in rules' hooks. */
function fromTeamRule(record: HouseRule): Rule {
  const { name, summary, needs, forbids, excuses, effect } = defineRule(record);
  return {
    name,
    summary,
    needs: needs && [...needs],
    forbids: forbids?.bind(record),
    excuses: excuses?.bind(record),
    effect: effect?.bind(record),
    isTeamRule: true,
    canAllow: excuses ? true : undefined,
  };
}

/**
 * The catalogue without any team's rules. Every function uses it unless it comes from `createUno`.
 */
export const BUILT_IN_CATALOGUE = new Catalogue();
