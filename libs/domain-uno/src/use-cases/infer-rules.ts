import type { Fault } from '../game/faults/fault.js';
import { BUILT_IN_CATALOGUE } from '../game/rules/catalogue.js';
import type { RuleSet } from '../game/rules/rule-set.js';
import { undealtPosition } from '../game/undealt-position.js';
import { RuleSearch } from '../inference/search.js';
import type { LogError } from '../log/log-error.js';
import type { LogReader } from '../ports.js';
import { readLog, type LogOptions } from './read-log.js';

/** The rules that a log was played by, besides its own; or else how near any rules come. */
export type Inference =
  | { readonly status: 'found'; readonly rules: RuleSet }
  | {
      readonly status: 'none';
      /** These read furthest before their first fault, which is at `line`. */
      readonly rules: RuleSet;
      readonly line: number;
      readonly fault: Fault;
      /** The rules under which the log has the fewest faults. Every result made here has it. */
      readonly closest?: { readonly rules: RuleSet; readonly faultCount: number };
    }
  | { readonly status: 'unreadable'; readonly error: LogError };

/** Finds the fewest rules under which a log has no fault, reading it once. */
export async function inferRules(
  log: LogReader,
  options: Omit<LogOptions, 'rules'> = {},
): Promise<Inference> {
  const { onWarning, catalogue = BUILT_IN_CATALOGUE } = options;
  let search: RuleSearch | undefined;
  const { error } = await readLog(
    log,
    { onWarning, catalogue },
    {
      needsEvents: false,
      onRuling(ruling, line) {
        if (ruling.kind !== 'action') return;
        const { players, rules, match } = ruling.table;
        search ??= new RuleSearch(
          catalogue,
          undealtPosition(players, rules, { cards: match.handSize, points: match.target }),
        );
        search.add({ line, action: ruling.action, seat: ruling.seat });
      },
    },
  );
  if (error) return { status: 'unreadable', error };
  const closest = search!.finish();
  if ('code' in closest) return { status: 'unreadable', error: closest };
  if (closest.faultCount === 0) return { status: 'found', rules: closest.rules };
  return { status: 'none', ...search!.firstFault(), closest };
}
