import type { Action, Move } from '../action.js';
import { knownCardsAt } from '../known-cards.js';
import type { Position } from '../position.js';
import { assertAction } from '../validation.js';
import type { Attempt, CardEffect, ExcusableCode, HookName, MustActFirst } from './house-rule.js';
import { onOneLine } from './on-one-line.js';
import { RuleFailure } from './rule-error.js';
import type { Rule } from './rule.js';
import { TableCopy } from './table-copy.js';

/** Rules that ask about one another's answers could take for ever without this limit. */
const MAX_IS_LEGAL_CALLS = 100_000;
const EFFECTS: readonly unknown[] = ['none', 'skip', 'reverse', '+2'] satisfies CardEffect[];

/** A house rule's refusal of an action. */
export interface Ban {
  readonly rule: string;
  readonly why: string;
  /** The seat that must act before anybody else may. */
  readonly waitsFor?: number;
}

/** One hook of one rule. */
interface Hook {
  readonly rule: Rule;
  readonly name: HookName;
  isRunning: boolean;
  /** The copy of the table that a team's rule is given. It is made when the hook is first asked. */
  tableCopy?: TableCopy;
}

/**
 * Asks the `forbids`, `excuses` and `effect` hooks of the rules that are on. If a hook throws, or
 * returns something that makes no sense, this throws a RuleError that names the rule.
 */
export class HouseRuleRunner {
  private readonly forbidsHooks: readonly Hook[];
  private readonly excusesHooks: readonly Hook[];
  private readonly effectHooks: readonly Hook[];
  private runningHooks = 0;
  private isLegalCalls = 0;

  constructor(
    rules: readonly Rule[],
    private readonly isLegal: (table: Position, action: Action) => boolean,
  ) {
    const hooksNamed = (name: HookName): Hook[] =>
      rules.filter((rule) => rule[name]).map((rule) => ({ rule, name, isRunning: false }));
    this.forbidsHooks = hooksNamed('forbids');
    this.excusesHooks = hooksNamed('excuses');
    this.effectHooks = hooksNamed('effect');
  }

  get canChangeEffects(): boolean {
    return this.effectHooks.length > 0;
  }

  /** The first ban that has a `waitsFor`. If there is none, the first ban of any kind. */
  ban(table: Position, seat: number, action: Action): Ban | undefined {
    let firstBan: Ban | undefined;
    for (const hook of this.forbidsHooks) {
      const answer = this.ask(hook, table, seat, action);
      if (!answer) continue;
      const ban = banFrom(hook, answer, table);
      if (ban.waitsFor !== undefined) return ban;
      firstBan ??= ban;
    }
    return firstBan;
  }

  excuses(code: ExcusableCode, table: Position, seat: number, move: Move): boolean {
    return this.excusesHooks.some((hook) => this.ask(hook, table, seat, move, code));
  }

  /** The effect that the first rule to answer gives this card. */
  effect(table: Position, seat: number, action: Action): CardEffect | undefined {
    for (const hook of this.effectHooks) {
      const answer = this.ask(hook, table, seat, action);
      if (EFFECTS.includes(answer)) return answer as CardEffect;
      if (answer) throw badAnswer(hook, answer, `${EFFECTS.join(', ')} or nothing`);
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
    // A hook that calls `isLegal` must not be asked again by that call, or it would never end.
    if (hook.isRunning) return undefined;
    if (this.runningHooks === 0) this.isLegalCalls = 0;
    hook.isRunning = true;
    this.runningHooks++;
    try {
      return rejectPromise(hook.rule[hook.name]!(this.attemptOf(hook, table, seat, action), code!));
    } catch (error) {
      // Another rule has failed inside `isLegal`, and the error already names it.
      if (error instanceof RuleFailure) throw error;
      throw hookFailure(hook, messageOf(error), error);
    } finally {
      hook.isRunning = false;
      this.runningHooks--;
    }
  }

  private attemptOf(hook: Hook, table: Position, seat: number, action: Action): Attempt {
    const isLegal = (other: Action): boolean => {
      if (++this.isLegalCalls > MAX_IS_LEGAL_CALLS)
        throw new Error('the rules asked isLegal more than 100,000 times about one action');
      assertAction(other);
      return this.isLegal(table, other);
    };
    const hand = knownCardsAt(table, seat);
    if (!hook.rule.isTeamRule) return { table, seat, action, hand, isLegal };

    hook.tableCopy ??= new TableCopy(table);
    hook.tableCopy.resetTo(table);
    return {
      table: hook.tableCopy.table,
      seat,
      action: copyAction(action),
      hand: hand.slice(),
      isLegal,
    };
  }
}

/** Rules are never asked about a `hand`, so the card is the only object inside their actions. */
function copyAction(action: Action): Action {
  if (!('card' in action)) return { ...action };
  const { kind, player, card } = action;
  return { kind, player, card: { face: card.face, colour: card.colour } };
}

/** Checks what a `forbids` hook has returned. Plain JavaScript may also return `true`. */
function banFrom(hook: Hook, answer: unknown, { players }: Position): Ban {
  const { name: rule, summary } = hook.rule;
  if (answer === true) return { rule, why: summary };
  if (typeof answer === 'string') return { rule, why: answer };

  const { why, waitsFor } = answer as Partial<MustActFirst>;
  if (typeof why !== 'string')
    throw badAnswer(hook, answer, 'a sentence, { why, waitsFor } or nothing');
  if (typeof waitsFor !== 'number' || players[waitsFor] === undefined)
    throw badAnswer(hook, waitsFor, `a seat from 0 to ${players.length - 1} as waitsFor`);
  return { rule, why, waitsFor };
}

function rejectPromise(answer: unknown): unknown {
  if (!(answer instanceof Promise)) return answer;
  // Nobody awaits this promise, so its rejection would end the process.
  answer.catch(() => {});
  throw new Error('it is async, and a rule must answer at once');
}

/** A rule may throw any value. Some objects have no text, and `String` throws for some of them. */
function messageOf(thrown: unknown): string {
  const message = (thrown as Error | undefined)?.message ?? thrown;
  return isObject(message) ? 'it threw an object that has no message' : String(message);
}

const hookFailure = ({ rule, name }: Hook, reason: string, cause?: unknown): RuleFailure =>
  new RuleFailure([rule.name], ` in ${name}: ${onOneLine(reason)}`, cause);

function badAnswer(hook: Hook, answer: unknown, expected: string): RuleFailure {
  return hookFailure(hook, `it gave ${describeValue(answer)}, expected ${expected}`);
}

function describeValue(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value);
  return isObject(value) ? `a value of type ${typeof value}` : String(value);
}

const isObject = (value: unknown): boolean =>
  (typeof value === 'object' && value !== null) || typeof value === 'function';
