import { createUno, PRESETS } from '@arbitro/domain-uno';
import type { OfferedRule, PresetName, RuleSet } from '@arbitro/domain-uno';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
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
  /** A server's own rules, to offer after ours. */
  own?: readonly OfferedRule[];
  onChange(rules: RuleSet): void;
}

export function RuleChoice({ rules, fixed = [], own, onChange }: Props): VNode {
  // Choosing needs only their names and needs.
  const uno = useMemo(() => createUno({ rules: own }), [own]);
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
      {uno.rules
        .filter(({ name }) => !fixed.includes(name))
        .map(({ name, summary, needs }) => (
          <Switch
            title={name}
            text={needs.length > 0 ? `${summary} Needs ${needs.join(' and ')}.` : summary}
            checked={rules.includes(name)}
            onFlip={(isOn) =>
              onChange(uno.chooseRules({ rule: [...rules, name], without: isOn ? [] : [name] }))
            }
          />
        ))}
    </>
  );
}
