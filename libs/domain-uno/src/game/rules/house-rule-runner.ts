// Asks the house rules that are on, and keeps what they do within bounds.
import type { Action } from '../action.js';
import { knownCardsAt } from '../known-cards.js';
import type { Position } from '../position.js';
import { assertAction } from '../validation.js';
import type { Attempt, CardEffect, ExcusableCode, HOOKS, HouseRule } from './house-rule.js';
import { RuleError } from './rule-error.js';
import type { HouseAnswers } from './rule.js';

type HookName = (typeof HOOKS)[number];

/** Rules that ask about one another's answers could otherwise take for ever. */
const MAX_QUESTIONS = 100_000;
const EFFECTS: readonly unknown[] = ['none', 'skip', 'reverse', '+2'];

const oneLine = (text: string): string => text.replace(/[\s\p{Cc}]+/gu, ' ').trim();

/** One function of one rule. */
interface Hook {
  readonly rule: HouseRule;
  readonly name: HookName;
  isBeingAsked: boolean;
}

const hooksOf = (rules: readonly HouseRule[], name: HookName): Hook[] =>
  rules.filter((rule) => rule[name]).map((rule) => ({ rule, name, isBeingAsked: false }));

const failure = ({ rule, name }: Hook, what: string, cause?: unknown): RuleError =>
  new RuleError('rule-failed', `the rule ${rule.name} failed in ${name}: ${oneLine(what)}`, {
    cause,
  });

const nonsense = (hook: Hook, answer: unknown, expected: string): RuleError => {
  const found = typeof answer === 'string' ? `"${answer}"` : `a value of type ${typeof answer}`;
  return failure(hook, `it gave ${found}, expected ${expected}`);
};

export class HouseBook implements HouseAnswers {
  private readonly forbidding: readonly Hook[];
  private readonly excusing: readonly Hook[];
  private readonly affecting: readonly Hook[];
  private depth = 0;
  private questions = 0;

  constructor(
    rules: readonly HouseRule[],
    private readonly isLegal: (table: Position, action: Action) => boolean,
  ) {
    this.forbidding = hooksOf(rules, 'forbids');
    this.excusing = hooksOf(rules, 'excuses');
    this.affecting = hooksOf(rules, 'effect');
  }

  get changesEffects(): boolean {
    return this.affecting.length > 0;
  }

  ban(table: Position, seat: number, action: Action): { rule: string; why: string } | undefined {
    for (const hook of this.forbidding) {
      const answer = this.ask(hook, table, seat, action);
      if (!answer) continue;
      const why = answer === true ? hook.rule.summary : answer;
      if (typeof why !== 'string') throw nonsense(hook, why, 'a sentence or nothing');
      return { rule: hook.rule.name, why: oneLine(why) };
    }
    return undefined;
  }

  excuses(table: Position, seat: number, action: Action, code: ExcusableCode): boolean {
    for (const hook of this.excusing) if (this.ask(hook, table, seat, action, code)) return true;
    return false;
  }

  effect(table: Position, seat: number, action: Action): CardEffect | undefined {
    for (const hook of this.affecting) {
      const answer = this.ask(hook, table, seat, action);
      if (EFFECTS.includes(answer)) return answer as CardEffect;
      if (answer) throw nonsense(hook, answer, `${EFFECTS.join(', ')} or nothing`);
    }
    return undefined;
  }

  private ask(
    hook: Hook,
    table: Position,
    seat: number,
    action: Action,
    code?: ExcusableCode,
  ): unknown {
    if (hook.isBeingAsked) return undefined;
    if (this.depth++ === 0) this.questions = 0;
    hook.isBeingAsked = true;
    try {
      const answer: unknown = hook.rule[hook.name]!(this.attempt(table, seat, action), code!);
      if (typeof answer !== 'object' || !(answer instanceof Promise)) return answer;
      // Nobody awaits it, so its failure would end the process.
      answer.catch(() => {});
      throw new Error('it is async, and a rule must answer at once');
    } catch (error) {
      if (error instanceof RuleError) throw error;
      throw failure(hook, String((error as Error | undefined)?.message ?? error), error);
    } finally {
      hook.isBeingAsked = false;
      this.depth--;
    }
  }

  private attempt(table: Position, seat: number, action: Action): Attempt {
    const isLegal = (other: Action): boolean => {
      if (++this.questions > MAX_QUESTIONS)
        throw new Error('the rules asked isLegal more than 100,000 times about one action');
      assertAction(other);
      return this.isLegal(table, other);
    };
    return { table, seat, action, hand: knownCardsAt(table, seat), isLegal };
  }
}
