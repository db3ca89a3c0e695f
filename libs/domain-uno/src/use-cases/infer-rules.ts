import { explain, type Fault } from '../game/fault.js';
import type { Rule } from '../game/rule.js';
import { chooseRules, RULE_NAMES, type RuleSet } from '../game/rule-set.js';
import { rulebook, type Rulebook } from '../game/rulebook.js';
import { RULES } from '../game/rules.js';
import { step } from '../game/step.js';
import type { Position } from '../game/table.js';
import { isOpening, type ActionRuling } from '../log/judge.js';
import type { LogError } from '../log/log-error.js';
import type { LogReader } from '../ports.js';
import { readLog, type LogOptions } from './read-log.js';

/** The rules that a log was played by, besides its own; or else how far the best-fitting rules got. */
export type Inference =
  | { readonly status: 'found'; readonly rules: RuleSet }
  | {
      readonly status: 'none';
      readonly rules: RuleSet;
      readonly line: number;
      readonly fault: Fault;
    }
  | { readonly status: 'unreadable'; readonly error: LogError };

/**
 * Stands for every rule set that has the rules `added`, and any of the `open` ones, none of which
 * has made a difference yet. So a log needs a table for each way to read it, not for each rule set.
 */
class Guess {
  private readonly rules: Rulebook;
  private mattered: Rule | undefined;

  constructor(
    public table: Position,
    readonly added: readonly Rule[],
    private readonly open: readonly Rule[],
  ) {
    const given = RULES.filter(({ name }) => table.rules.includes(name));
    this.rules = rulebook([...given, ...added], open, (rule) => void (this.mattered ??= rule));
  }

  get names(): RuleSet {
    return RULE_NAMES.filter((name) => this.added.some((rule) => rule.name === name));
  }

  /** The guesses that take this line. A rule that makes its first difference is tried both ways. */
  after(ruling: ActionRuling): Guess[] {
    const { table, fault } = step(this.table, ruling.action, ruling.seat, this.rules);
    const { mattered, added } = this;
    if (mattered) {
      const open = this.open.filter((rule) => rule !== mattered);
      return [added, [...added, mattered]].flatMap((on) =>
        new Guess(this.table, on, open).after(ruling),
      );
    }
    if (fault) return [];
    this.table = table;
    return [this];
  }
}

/** Without a rare rule if it can be; then the fewest; then the earliest in RULE_NAMES. */
function simplest(guesses: readonly Guess[]): Guess {
  const rank = ({ added, names }: Guess): number[] => [
    Number(added.some(({ isRare }) => isRare)),
    names.length,
    ...names.map((name) => RULE_NAMES.indexOf(name)),
  ];
  return guesses.reduce((best, guess) => {
    const ranks = rank(best);
    const difference =
      rank(guess)
        .map((place, i) => place - ranks[i]!)
        .find(Boolean) ?? 0;
    return difference < 0 ? guess : best;
  });
}

/** Finds the fewest rules under which a log has no fault, reading it once. */
export async function inferRules(
  log: LogReader,
  { onWarning }: Omit<LogOptions, 'rules'> = {},
): Promise<Inference> {
  let guesses: Guess[] = [];
  let failure: Inference | undefined;

  function fail({ action }: ActionRuling, line: number): Inference {
    const { names: rules, table: left } = simplest(guesses);
    const table = { ...left, rules: chooseRules({ rule: [...left.rules, ...rules] }) };
    return {
      status: 'none',
      rules,
      line,
      fault: explain(table, action, step(table, action).fault!),
    };
  }
  const { error } = await readLog(
    log,
    { onWarning },
    {
      onRuling(ruling, line) {
        if (ruling.kind !== 'action' || failure) return;
        if (isOpening(ruling)) {
          const open = RULES.filter(({ name }) => !ruling.table.rules.includes(name));
          guesses = [new Guess(ruling.before, [], open)];
        }
        const left =
          guesses.length === 1
            ? guesses[0]!.after(ruling)
            : guesses.flatMap((guess) => guess.after(ruling));
        if (left.length > 0) guesses = left;
        else failure = fail(ruling, line);
      },
    },
  );
  if (error) return { status: 'unreadable', error };
  return failure ?? { status: 'found', rules: simplest(guesses).names };
}
