// A rule as a team writes it.
import { didYouMean } from '../../typos.js';
import type { Action } from '../action.js';
import type { HeldCard } from '../card.js';
import type { Situation } from '../table.js';

/** What a rule is asked about. For an opening card, only `action` means anything. */
export interface Attempt {
  /** Before the action, and only for the length of the call. At the dealer it holds every hand. */
  readonly table: Situation;
  readonly seat: number;
  readonly action: Action;
  /** The cards that this seat is known to hold. */
  readonly hand: readonly HeldCard[];
  /** Asks the core, and every rule's functions but those that are being asked already. */
  isLegal(action: Action): boolean;
}

/** The checks that a rule may waive. */
export type ExcusableCode = 'not-your-turn' | 'penalty-pending' | 'no-match';

/** What a rule may make a card do, in place of its own effect. */
export type CardEffect = 'none' | 'skip' | 'reverse' | '+2';

/** A rule of a team's own. Its functions must be pure. */
export interface HouseRule<Name extends string = string> {
  /** Lower-case words joined by hyphens. */
  readonly name: Name;
  /** A sentence for players. */
  readonly summary: string;
  /** Rules that come on with this one. Dropping any of them drops this one too. */
  readonly needs?: readonly string[];
  /**
   * Asked of each card, draw and pass that is otherwise legal, but not of a draw that takes a
   * penalty; and of each opening card, as a `round`. Gives the fault's sentence, or nothing.
   */
  forbids?(attempt: Attempt): string | false | null | undefined;
  /** Asked of a card or a draw that is about to fail this check. True waives that check alone. */
  excuses?(attempt: Attempt, code: ExcusableCode): boolean | undefined;
  /** Asked of a card that is laid or opens a round. The first rule to answer counts. */
  effect?(attempt: Attempt): CardEffect | false | null | undefined;
}

export const HOOKS = ['forbids', 'excuses', 'effect'] as const;

const FIELDS = ['name', 'summary', 'needs', ...HOOKS];
const NAME = /^(?=.{1,40}$)[a-z\d]+(?:-[a-z\d]+)*$/;

function flawOf(record: Record<string, unknown>): string | undefined {
  const { summary, needs = [] } = record;
  const stray = Object.keys(record).find((field) => !FIELDS.includes(field));
  if (stray !== undefined)
    return `has no field "${stray}"${didYouMean(stray, FIELDS) || `: only ${FIELDS.join(', ')}`}`;
  if (typeof summary !== 'string' || !/^\P{Cc}*\S\P{Cc}*$/u.test(summary))
    return 'needs a summary: a sentence for players, on one line';
  if (!Array.isArray(needs) || needs.some((need) => typeof need !== 'string'))
    return 'must have a list of names as its needs';
  const hook = HOOKS.find((each) => !['function', 'undefined'].includes(typeof record[each]));
  return hook && `must have a function as its ${hook}`;
}

/** Checks a rule, and keeps its name in its type. Throws a RangeError for a malformed one. */
export function defineRule<const Name extends string>(rule: HouseRule<Name>): HouseRule<Name> {
  if (typeof rule !== 'object' || rule === null)
    throw new RangeError(
      `found ${rule === null ? rule : typeof rule}, expected a rule: a record with a name and a summary`,
    );
  if (typeof rule.name !== 'string' || !NAME.test(rule.name)) {
    const expected = "a rule's name: lower-case words joined by hyphens, up to 40 characters";
    throw new RangeError(`found ${JSON.stringify(rule.name) ?? 'no name'}, expected ${expected}`);
  }
  const flaw = flawOf({ ...rule });
  if (flaw) throw new RangeError(`the rule ${rule.name} ${flaw}`);
  return rule;
}
