import { explain, type Fault } from '../game/faults/fault.js';
import { faultOf } from '../game/legality/legality.js';
import { undealt } from '../game/position.js';
import { chooseRules, RULE_NAMES, type RuleSet } from '../game/rules/rule-set.js';
import { rulebookOf } from '../game/rules/rulebook.js';
import { RULES } from '../game/rules/rules.js';
import type { LogError } from '../log/log-error.js';
import type { ActionRuling } from '../log/reading.js';
import type { LogReader } from '../ports.js';
import { Guess } from './guess.js';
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

  function fail({ action, seat }: ActionRuling, line: number): Inference {
    const { names: rules, table: left } = simplest(guesses);
    const table = { ...left, rules: chooseRules({ rule: [...left.rules, ...rules] }) };
    return {
      status: 'none',
      rules,
      line,
      fault: explain(table, action, faultOf(table, seat, action, rulebookOf(table.rules))!),
    };
  }
  const { error } = await readLog(
    log,
    { onWarning },
    {
      needsEvents: false,
      onRuling(ruling, line) {
        if (ruling.kind !== 'action' || failure) return;
        if (ruling.isOpening) {
          const { players, rules, match } = ruling.table;
          const table = undealt(players, rules, { cards: match.handSize, points: match.target });
          guesses = [
            new Guess(
              table,
              [],
              RULES.filter(({ name }) => !rules.includes(name)),
            ),
          ];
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
