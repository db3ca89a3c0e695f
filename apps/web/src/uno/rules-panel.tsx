import { MemoryLogReader } from '@arbitro/adapters/memory';
import { chooseRules, inferRules, PRESETS, RULE_NAMES, RULE_SUMMARIES } from '@arbitro/domain-uno';
import type { Inference, PresetName, RuleSet } from '@arbitro/domain-uno';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Option } from '../option.js';
import type { Log } from './use-log.js';

const PRESET_SUMMARIES: Record<PresetName, string> = {
  kata: 'The bare game',
  official: 'The printed rules',
};

function inWords(inference: Inference): string {
  if (inference.status === 'unreadable')
    return `First mend line ${inference.error.line}, which cannot be read.`;
  if (inference.status === 'none') {
    return `No rules make this log clean. The best get as far as line ${inference.line}: ${inference.fault.message}.`;
  }
  if (inference.rules.length === 0) return 'It is clean with no extra rule, so all are now off.';
  return `It is clean with ${inference.rules.join(' + ')}, now switched on.`;
}

export function RulesPanel({ log, onChange }: { log: Log; onChange(rules: RuleSet): void }): VNode {
  const { text, rules } = log;
  const [finding, setFinding] = useState<Log & { words: string }>();

  async function infer(): Promise<void> {
    const inference = await inferRules(new MemoryLogReader(text));
    const fitting = inference.status === 'found' ? inference.rules : rules;
    onChange(fitting);
    setFinding({ text, rules: fitting, words: inWords(inference) });
  }

  return (
    <section class="panel rules">
      <h2>The rules</h2>
      <fieldset>
        <legend>Preset</legend>
        {(Object.keys(PRESETS) as PresetName[]).map((preset) => (
          <Option
            group="preset"
            title={preset}
            text={PRESET_SUMMARIES[preset]}
            checked={`${PRESETS[preset]}` === `${rules}`}
            onPick={() => onChange(PRESETS[preset])}
          />
        ))}
      </fieldset>
      {RULE_NAMES.map((rule) => (
        <label class="switch">
          <input
            type="checkbox"
            role="switch"
            checked={rules.includes(rule)}
            onChange={() =>
              onChange(
                chooseRules({
                  rule: [...rules, rule],
                  without: rules.includes(rule) ? [rule] : [],
                }),
              )
            }
          />
          <span>
            <strong>{rule}</strong> <small>{RULE_SUMMARIES[rule]}</small>
          </span>
        </label>
      ))}
      <button type="button" class="wide" disabled={text.trim() === ''} onClick={infer}>
        Which rules was this played by?
      </button>
      <p role="status" class="tip">
        {finding?.text === text && finding.rules === rules ? finding.words : ''}
      </p>
    </section>
  );
}
