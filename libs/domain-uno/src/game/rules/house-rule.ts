// A rule as a team writes it. rule.ts explains how it differs from a built-in rule.
import { didYouMean } from '../../typos.js';
import type { Action } from '../action.js';
import type { HeldCard } from '../card.js';
import type { Situation } from '../table.js';

/**
 * The action that a rule is asked about. For an opening card, only `action` has a meaning.
 * A rule gets copies, so changing them has no effect on the game.
 */
export interface Attempt {
  /**
   * The table before the action. Do not keep it after the call, because it changes as play goes on.
   * When the dealer asks, it includes every player's cards.
   */
  readonly table: Situation;
  readonly seat: number;
  readonly action: Action;
  /** The cards that this seat is known to hold. */
  readonly hand: readonly HeldCard[];
  /** Says whether another action would be legal. Hooks that are already running are not asked. */
  isLegal(action: Action): boolean;
}

/** The faults that a house rule may excuse. */
export type ExcusableCode = 'not-your-turn' | 'penalty-pending' | 'no-match';

/** The effects that a house rule may give a card, in place of its own. */
export type CardEffect = 'none' | 'skip' | 'reverse' | '+2';

/** What `forbids` returns when one particular player must act before play can go on. */
export interface MustActFirst {
  /** The sentence for players. */
  readonly why: string;
  /** That player's seat. The transcript names them as the one to play. */
  readonly waitsFor: number;
}

/** A rule that a team writes for itself. Its functions must be pure. */
export interface HouseRule<Name extends string = string> {
  /** Lower-case words joined by hyphens. */
  readonly name: Name;
  /** A sentence for players. */
  readonly summary: string;
  /** Rules that are turned on together with this one. Dropping any of them drops this one too. */
  readonly needs?: readonly string[];
  /**
   * Return a sentence to forbid the action, or nothing to allow it. This is called for each card,
   * draw and pass that is otherwise legal, except a draw that takes a penalty. It is also called
   * for each opening card, as a `round` action. If one player must act first, return
   * `MustActFirst`: anybody else's action is then a `wrong player`, and this fault comes before
   * other rules' faults.
   */
  forbids?(attempt: Attempt): string | MustActFirst | false | null | undefined;
  /**
   * Called when a card or a draw is about to get this fault. Return true to skip that one check.
   */
  excuses?(attempt: Attempt, code: ExcusableCode): boolean | undefined;
  /** Called for each card that is played or opens a round. The first rule that answers decides. */
  effect?(attempt: Attempt): CardEffect | false | null | undefined;
}

export const HOOK_NAMES = ['forbids', 'excuses', 'effect'] as const;

export type HookName = (typeof HOOK_NAMES)[number];

const FIELDS = ['name', 'summary', 'needs', ...HOOK_NAMES];
const VALID_NAME = /^(?=.{1,40}$)[a-z\d]+(?:-[a-z\d]+)*$/;

/** What is wrong with a rule, as the end of a sentence that begins with the rule's name. */
function findProblem(record: Record<string, unknown>): string | undefined {
  const { summary, needs = [] } = record;
  const unknownField = Object.keys(record).find((field) => !FIELDS.includes(field));
  if (unknownField !== undefined)
    return `has no field "${unknownField}"${didYouMean(unknownField, FIELDS) || `: only ${FIELDS.join(', ')}`}`;
  if (typeof summary !== 'string' || !/^\P{Cc}*\S\P{Cc}*$/u.test(summary))
    return 'needs a summary: a sentence for players, on one line';
  if (!Array.isArray(needs) || needs.some((need) => typeof need !== 'string'))
    return 'must have a list of names as its needs';
  const badHook = HOOK_NAMES.find(
    (name) => !['function', 'undefined'].includes(typeof record[name]),
  );
  return badHook && `must have a function as its ${badHook}`;
}

/**
 * Checks a rule and returns it, with its name in its type. Throws a RangeError if it is malformed.
 */
export function defineRule<const Name extends string>(rule: HouseRule<Name>): HouseRule<Name> {
  if (typeof rule !== 'object' || rule === null)
    throw new RangeError(
      `found ${rule === null ? rule : typeof rule}, expected a rule: a record with a name and a summary`,
    );
  if (typeof rule.name !== 'string' || !VALID_NAME.test(rule.name)) {
    const expected = "a rule's name: lower-case words joined by hyphens, up to 40 characters";
    throw new RangeError(`found ${JSON.stringify(rule.name) ?? 'no name'}, expected ${expected}`);
  }
  const problem = findProblem({ ...rule });
  if (problem) throw new RangeError(`the rule ${rule.name} ${problem}`);
  return rule;
}
