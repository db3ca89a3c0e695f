import { RULE_NAMES, type MatchReplay, type OfferedRule } from '@arbitro/domain-uno';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { httpGet } from '../http.js';
import { namesOnUnreadableRulesLine } from './log-header.js';

/** Returns the names of the rules that a team has added to the server. */
async function fetchTeamRules(): Promise<string[]> {
  const { rules } = await httpGet<{ rules: OfferedRule[] }>('v1/uno/rules');
  return rules.map(({ name }) => name).filter((name) => !RULE_NAMES.includes(name));
}

/**
 * Returns the rules that a log names and that only the server has, or undefined while the server is
 * being asked. It is asked only when the page cannot read the `rules` line. The log is not sent.
 */
export function useServerRules(
  text: string,
  replay: MatchReplay | undefined,
): readonly string[] | undefined {
  const [teamRules, setTeamRules] = useState<readonly string[]>();
  const names = useMemo(() => (replay ? namesOnUnreadableRulesLine(text, replay) : []), [replay]);
  const hasUnknownName = names.length > 0;
  useEffect(() => {
    // If the server does not answer, the page reports the name as one that it does not know.
    if (hasUnknownName) fetchTeamRules().then(setTeamRules, () => setTeamRules([]));
  }, [hasUnknownName]);
  return hasUnknownName ? teamRules?.filter((rule) => names.includes(rule)) : [];
}
