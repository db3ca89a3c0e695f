import type { Fault } from '../game/faults/fault.js';
import type { Position } from '../game/position.js';
import { BUILT_IN_CATALOGUE } from '../game/rules/catalogue.js';
import type { RuleSet } from '../game/rules/rule-set.js';
import { undealtPosition } from '../game/undealt-position.js';
import { RuleSearch } from '../inference/search.js';
import type { LogError } from '../log/log-error.js';
import type { LogReader } from '../ports.js';
import { readLog, type LogListener, type LogOptions } from './read-log.js';

/**
 * The result of `inferRules`. With `found`, the log has no fault under `rules`, added to any rules
 * that it names itself. With `none`, it has a fault under every set of rules.
 */
export type Inference =
  | { readonly status: 'found'; readonly rules: RuleSet }
  | {
      readonly status: 'none';
      /** The rules under which the first fault comes latest. That is `fault`, at `line`. */
      readonly rules: RuleSet;
      readonly line: number;
      readonly fault: Fault;
      /**
       * The rules under which the log has the fewest faults. This field is optional only because
       * earlier versions did not have it: the library always sets it.
       */
      readonly closest?: { readonly rules: RuleSet; readonly faultCount: number };
    }
  | { readonly status: 'unreadable'; readonly error: LogError };

/** Finds the fewest rules under which a log has no fault. It reads the log only once. */
export async function inferRules(
  log: LogReader,
  options: Omit<LogOptions, 'rules'> = {},
): Promise<Inference> {
  const { onWarning, catalogue = BUILT_IN_CATALOGUE } = options;
  let search: RuleSearch | undefined;
  const listener: LogListener = {
    needsEvents: false,
    onRuling(ruling, line) {
      if (ruling.kind !== 'action') return;
      // The first action is the opening card. By then the players and the settings are known.
      search ??= new RuleSearch(catalogue, positionBeforeDeal(ruling.table));
      search.add({ line, action: ruling.action });
    },
  };
  const { error } = await readLog(log, { onWarning, catalogue }, listener);
  if (error) return { status: 'unreadable', error };
  // A log without an error has an opening card, so the search has started.
  return finishSearch(search!);
}

const positionBeforeDeal = ({ players, rules, match }: Position): Position =>
  undealtPosition(players, rules, { cards: match.handSize, points: match.target });

function finishSearch(search: RuleSearch): Inference {
  const closest = search.finish();
  // The search returns an error if a team's rule failed while it was being tried.
  if ('code' in closest) return { status: 'unreadable', error: closest };
  if (closest.faultCount === 0) return { status: 'found', rules: closest.rules };
  const firstFault = search.firstFault();
  if ('code' in firstFault) return { status: 'unreadable', error: firstFault };
  return { status: 'none', ...firstFault, closest };
}
