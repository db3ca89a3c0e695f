import type { Questions, Rule } from './rule.js';
import { checkRules, type RuleSet } from './rule-set.js';
import { RULES } from './rules.js';

export type RuleFaultCode = NonNullable<(typeof RULES)[number]['fault']>['code'];

/** The answers of several rules together: yes, if any of them says so. */
export type Rulebook = Questions<RuleFaultCode>;

type Answer = (a?: unknown, b?: unknown, c?: unknown) => unknown;

function answerOf(rule: Rule, question: keyof Questions): Answer | undefined {
  if (question !== 'forbids') return rule[question] as Answer | undefined;
  const { fault } = rule;
  return fault && ((a, b, c) => (fault.applies as Answer)(a, b, c) && fault.code);
}

const no = (): false => false;

/** Rules that are `watched` are off, but `onMatter` hears of each one that would have said yes. */
export function rulebook(
  on: readonly Rule[],
  watched: readonly Rule[] = [],
  onMatter?: (rule: Rule) => void,
): Rulebook {
  function ask<Question extends keyof Questions>(question: Question): Rulebook[Question] {
    const answers = on.flatMap((rule) => answerOf(rule, question) ?? []);
    for (const rule of watched) {
      const answer = answerOf(rule, question);
      if (answer) answers.push((a, b, c) => Boolean(answer(a, b, c) && onMatter?.(rule)));
    }
    const either =
      (first: Answer, next: Answer): Answer =>
      (a, b, c) =>
        first(a, b, c) || next(a, b, c);
    return (answers.length > 0 ? answers.reduce(either) : no) as Rulebook[Question];
  }
  return {
    letsMove: ask('letsMove'),
    letsPlayDrawn: ask('letsPlayDrawn'),
    letsAnswer: ask('letsAnswer'),
    skips: ask('skips'),
    holdsPenalty: ask('holdsPenalty'),
    owesSwap: ask('owesSwap'),
    rotatesHands: ask('rotatesHands'),
    runsShort: ask('runsShort'),
    forbids: ask('forbids'),
  };
}

const byCombination = new Map<string, Rulebook>();
let latest: { readonly names: RuleSet; readonly book: Rulebook } | undefined;

/** Throws a RangeError for an unknown name, which may come from a stored table. */
export function rulebookOf(names: RuleSet): Rulebook {
  if (latest?.names.length === names.length && latest.names.every((name, i) => name === names[i]))
    return latest.book;
  checkRules(names);
  const on = RULES.filter(({ name }) => names.includes(name));
  const key = on.map(({ name }) => name).join();
  const book = byCombination.get(key) ?? rulebook(on);
  byCombination.set(key, book);
  latest = { names: [...names], book };
  return book;
}
