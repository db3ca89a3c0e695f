import { MemoryLogReader } from '@arbitro/adapters/memory';
import { inferRules, replayMatch, type MatchReplay, type RuleSet } from '@arbitro/domain-uno';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { RulePicker } from '../rule-picker.js';
import { isBlank, type Log } from './log.js';
import { adviseOnRules } from './rule-advice.js';
import { countFaults } from './steps.js';

/** Finds the rules on the log's own `rules` line, by replaying it up to the opening card. */
function declaredRulesOf(text: string, replay: MatchReplay | undefined): RuleSet {
  const openingLine = replay?.steps[0]?.line ?? 0;
  const header = text.split('\n', openingLine).join('\n');
  return replayMatch(header).steps[0]?.table.rules ?? [];
}

/** The advice is shown only while the log keeps this text and these rules. */
interface ShownAdvice {
  message: string;
  text: string;
  rules: RuleSet;
}

interface Props {
  log: Log;
  replay: MatchReplay | undefined;
  onChange(rules: Pick<Log, 'rules' | 'without'>): void;
}

export function RulesPanel({ log: { text, rules }, replay, onChange }: Props): VNode {
  const [advice, setAdvice] = useState<ShownAdvice>();
  const isAdviceCurrent = advice?.text === text && advice.rules === rules;
  const declaredRules = useMemo(() => declaredRulesOf(text, replay), [replay]);

  function chooseRules(chosen: RuleSet): void {
    onChange({ rules: chosen, without: declaredRules.filter((rule) => !chosen.includes(rule)) });
  }

  async function findRules(): Promise<void> {
    const isReadable = replay?.error === null;
    const faultCount = isReadable ? countFaults(replay.steps) : Infinity;
    const inference = await inferRules(new MemoryLogReader(text));
    const { message, rules: newRules } = adviseOnRules(inference, declaredRules, faultCount);
    if (newRules) onChange({ rules: newRules, without: [] });
    setAdvice({ message, text, rules: newRules ?? rules });
  }

  return (
    <section class="panel rules">
      <h2>The rules</h2>
      {declaredRules.length > 0 && (
        <p class="muted">
          The log has a <code>rules</code> line of its own. What you switch here overrides it.
        </p>
      )}
      <RulePicker rules={replay?.steps[0]?.table.rules ?? rules} onChange={chooseRules} />
      <button type="button" class="wide" disabled={isBlank(text)} onClick={findRules}>
        Which rules was this played by?
      </button>
      <p role="status" class="tip">
        {isAdviceCurrent ? advice.message : ''}
      </p>
    </section>
  );
}
