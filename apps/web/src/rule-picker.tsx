import { createUno, PRESETS } from '@arbitro/domain-uno';
import type { OfferedRule, PresetName, RuleName, RuleSet } from '@arbitro/domain-uno';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { RadioCard } from './radio-card.js';
import { Switch } from './switch.js';
import { asTitle } from './text.js';

const PRESET_SUMMARIES: Record<PresetName, string> = {
  kata: 'The bare game',
  official: 'The printed rules',
};

interface Props {
  rules: RuleSet;
  /** These rules cannot be switched off, so they get no switch. */
  alwaysOn?: RuleSet;
  /** The rules that a team has added to its server. They are listed after the built-in rules. */
  customRules?: readonly OfferedRule[];
  /** Players see titles such as "Jump in", instead of the names that a log uses. */
  isForPlayers?: boolean;
  onChange(rules: RuleSet): void;
}

/** Lets the user choose Uno's rules, by preset or one by one. */
export function RulePicker(props: Props): VNode {
  const { rules, alwaysOn = [], customRules, isForPlayers, onChange } = props;
  // The page does not have the code of a custom rule. Its name and its needs are enough here.
  const uno = useMemo(() => createUno({ rules: customRules }), [customRules]);
  const isOptional = (name: RuleName): boolean => !alwaysOn.includes(name);
  const labelOf = (name: RuleName): string => (isForPlayers ? asTitle(name) : name);

  function isChosen(preset: PresetName): boolean {
    return PRESETS[preset].filter(isOptional).join() === rules.filter(isOptional).join();
  }
  function describeRule({ summary, needs }: OfferedRule): string {
    return needs.length > 0 ? `${summary} Needs ${needs.map(labelOf).join(' and ')}.` : summary;
  }
  // `chooseRules` also switches on the rules that this one needs, or off the rules that need it.
  const switchOn = (name: RuleName): void => onChange(uno.chooseRules({ rule: [...rules, name] }));
  const switchOff = (name: RuleName): void =>
    onChange(uno.chooseRules({ rule: rules, without: [name] }));

  return (
    <>
      <fieldset>
        <legend>Preset</legend>
        {(Object.keys(PRESETS) as PresetName[]).map((preset) => (
          <RadioCard
            group="preset"
            title={isForPlayers ? PRESET_SUMMARIES[preset] : preset}
            text={isForPlayers ? '' : PRESET_SUMMARIES[preset]}
            checked={isChosen(preset)}
            onPick={() => onChange(PRESETS[preset])}
          />
        ))}
      </fieldset>
      {uno.rules
        .filter(({ name }) => isOptional(name))
        .map((rule) => (
          <Switch
            title={labelOf(rule.name)}
            text={describeRule(rule)}
            checked={rules.includes(rule.name)}
            onChange={(isOn) => (isOn ? switchOn(rule.name) : switchOff(rule.name))}
          />
        ))}
    </>
  );
}
