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
  /** For players, who need not know a rule by the name that a log gives it. */
  inWords?: boolean;
  onChange(rules: RuleSet): void;
}

/** `jump-in` as "Jump in". */
export const titleOf = (name: string): string =>
  name.charAt(0).toUpperCase() + name.slice(1).replaceAll('-', ' ');

export function RuleChoice({ rules, fixed = [], own, inWords, onChange }: Props): VNode {
  const named = (name: string): string => (inWords ? titleOf(name) : name);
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
            title={inWords ? PRESET_SUMMARIES[preset] : preset}
            text={inWords ? '' : PRESET_SUMMARIES[preset]}
            checked={`${offered(PRESETS[preset])}` === `${offered(rules)}`}
            onPick={() => onChange(PRESETS[preset])}
          />
        ))}
      </fieldset>
      {uno.rules
        .filter(({ name }) => !fixed.includes(name))
        .map(({ name, summary, needs }) => (
          <Switch
            title={named(name)}
            text={
              needs.length > 0 ? `${summary} Needs ${needs.map(named).join(' and ')}.` : summary
            }
            checked={rules.includes(name)}
            onFlip={(isOn) =>
              onChange(uno.chooseRules({ rule: [...rules, name], without: isOn ? [] : [name] }))
            }
          />
        ))}
    </>
  );
}
