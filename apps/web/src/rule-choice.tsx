import { chooseRules, PRESETS, RULE_NAMES, RULE_SUMMARIES } from '@arbitro/domain-uno';
import type { PresetName, RuleSet } from '@arbitro/domain-uno';
import type { VNode } from 'preact';
import { Option } from './option.js';
import { Switch } from './switch.js';

const PRESET_SUMMARIES: Record<PresetName, string> = {
  kata: 'The bare game',
  official: 'The printed rules',
};

interface Props {
  rules: RuleSet;
  /** Rules that are on whatever is chosen, and so are not offered. */
  fixed?: RuleSet;
  onChange(rules: RuleSet): void;
}

export function RuleChoice({ rules, fixed = [], onChange }: Props): VNode {
  const offered = (names: RuleSet): RuleSet => names.filter((name) => !fixed.includes(name));
  return (
    <>
      <fieldset>
        <legend>Preset</legend>
        {(Object.keys(PRESETS) as PresetName[]).map((preset) => (
          <Option
            group="preset"
            title={preset}
            text={PRESET_SUMMARIES[preset]}
            checked={`${offered(PRESETS[preset])}` === `${offered(rules)}`}
            onPick={() => onChange(PRESETS[preset])}
          />
        ))}
      </fieldset>
      {offered(RULE_NAMES).map((rule) => (
        <Switch
          title={rule}
          text={RULE_SUMMARIES[rule]}
          checked={rules.includes(rule)}
          onFlip={(isOn) =>
            onChange(chooseRules({ rule: [...rules, rule], without: isOn ? [] : [rule] }))
          }
        />
      ))}
    </>
  );
}
