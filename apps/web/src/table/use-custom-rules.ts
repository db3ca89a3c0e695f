import { RULE_SUMMARIES, type OfferedRule } from '@arbitro/domain-uno';
import { useEffect, useState } from 'preact/hooks';
import { fetchRules } from './tables-api.js';

/** A custom rule is one that a team has added to its server. The page knows only built-in rules. */
export const isCustomRule = (name: string): boolean => !Object.hasOwn(RULE_SUMMARIES, name);

interface CustomRulesState {
  /** It is undefined until the server has answered. */
  readonly customRules?: readonly OfferedRule[];
  readonly hasFailed: boolean;
}

/** Asks the server for its custom rules. */
export function useCustomRules({ isNeeded }: { isNeeded: boolean }): CustomRulesState {
  const [state, setState] = useState<CustomRulesState>({ hasFailed: false });
  useEffect(() => {
    if (!isNeeded) return;
    fetchRules().then(
      (rules) => {
        const customRules = rules.filter(({ name }) => isCustomRule(name));
        setState({ customRules, hasFailed: false });
      },
      () => setState({ hasFailed: true }),
    );
  }, [isNeeded]);
  return state;
}
