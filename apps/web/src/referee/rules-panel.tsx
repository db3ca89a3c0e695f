import { MemoryLogReader } from '@arbitro/adapters/memory';
import { inferRules, type MatchReplay, type RuleSet } from '@arbitro/domain-uno';
import type { VNode } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { RulePicker } from '../rule-picker.js';
import { declaredRulesOf, rulesInForce } from './log-header.js';
import { isBlank, type Log } from './log.js';
import { adviseOnRules } from './rule-advice.js';
import { countFaults } from './steps.js';

type ChosenRules = Pick<Log, 'rules' | 'without'>;

/** The advice is shown only while the log keeps this text and these rules. */
interface ShownAdvice {
  message: string;
  text: string;
  rules: RuleSet;
  /** What the user had chosen, if the advice changed it. */
  replaced?: ChosenRules;
}

interface Props {
  log: Log;
  replay: MatchReplay | undefined;
  onChange(rules: ChosenRules): void;
}

export function RulesPanel({ log, replay, onChange }: Props): VNode {
  const { text, rules, without } = log;
  const [lastAdvice, setAdvice] = useState<ShownAdvice>();
  const advice = lastAdvice?.text === text && lastAdvice.rules === rules ? lastAdvice : undefined;
  const declaredRules = useMemo(() => (replay ? declaredRulesOf(text, replay) : []), [replay]);
  const findButton = useRef<HTMLButtonElement>(null);

  function chooseRules(chosen: RuleSet): void {
    onChange({ rules: chosen, without: declaredRules.filter((rule) => !chosen.includes(rule)) });
  }

  async function findRules(): Promise<void> {
    // A second click would find nothing better, and would take away the Undo button.
    if (advice) return;
    const isReadable = replay?.error === null;
    const faultCount = isReadable ? countFaults(replay.steps) : Infinity;
    const inference = await inferRules(new MemoryLogReader(text));
    const { message, rules: newRules } = adviseOnRules(inference, declaredRules, faultCount);
    if (!newRules) return setAdvice({ message, text, rules });
    onChange({ rules: newRules, without: [] });
    setAdvice({ message, text, rules: newRules, replaced: { rules, without } });
  }

  function undoAdvice(): void {
    onChange(advice!.replaced!);
    setAdvice(undefined);
    // The focused button is about to be removed.
    findButton.current!.focus();
  }

  return (
    <section class="panel rules">
      <h2>The rules</h2>
      <button
        ref={findButton}
        type="button"
        class="wide"
        disabled={isBlank(text)}
        onClick={findRules}
      >
        Which rules was this played by?
      </button>
      <p role="status" class="tip">
        {advice?.message}
      </p>
      {advice?.replaced && (
        <button type="button" onClick={undoAdvice}>
          Undo: back to my rules
        </button>
      )}
      {declaredRules.length > 0 && (
        <p class="muted">
          The log has a <code>rules</code> line of its own. What you switch here overrides it.
        </p>
      )}
      <RulePicker rules={rulesInForce(log, declaredRules)} onChange={chooseRules} />
    </section>
  );
}
