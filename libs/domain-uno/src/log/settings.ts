// The lines between the names and the opening card.
import { describeRange, isInRange, type MatchSettings } from '../game/match-settings.js';
import { PRESETS, type PresetName, type RuleName, type RuleSet } from '../game/rules/rule-set.js';
import { didYouMean } from '../typos.js';
import { describeWord, quote, unreadable, type Unreadable } from './log-error.js';
import type { Words } from './words.js';

export interface Settings extends MatchSettings {
  readonly rules?: readonly RuleName[];
}

export interface Setting {
  readonly kind: 'setting';
  readonly text: string;
  readonly value: Settings;
}

/** Which setting a line is meant to be, if any. */
export function settingOf(words: Words): keyof Settings | undefined {
  if (/^rules?:?$/i.test(words[0]!)) return 'rules';
  // A card can be followed by a name, but its second word is never one.
  const noun = words.length === 2 || /^[\d ]+ \S+$/.test(words.join(' ')) ? words.at(-1)! : '';
  if (/^cards?$/i.test(noun)) return 'cards';
  return /^points?$/i.test(noun) ? 'points' : undefined;
}

function readRules(words: Words, known: RuleSet): Setting | Unreadable {
  const offered = [...Object.keys(PRESETS), ...known];
  const names = words.slice(1).map((word) => word.toLowerCase());
  const unknown = names.find((name) => !offered.includes(name));
  if (unknown !== undefined || names.length === 0) {
    const near = didYouMean(unknown ?? '', offered) || `: ${offered.join(', ')}`;
    return unreadable('bad-setting', describeWord(unknown), `a preset or a rule${near}`);
  }
  const rules = names.flatMap((name) =>
    Object.hasOwn(PRESETS, name) ? PRESETS[name as PresetName] : (name as RuleName),
  );
  return { kind: 'setting', text: `rules ${names.join(' ')}`, value: { rules } };
}

export function readSetting(
  name: keyof Settings,
  words: Words,
  known: RuleSet,
): Setting | Unreadable {
  if (name === 'rules') return readRules(words, known);
  const number = words.slice(0, -1).join(' ');
  if (/^\d+$/.test(number) && isInRange(name, Number(number)))
    return {
      kind: 'setting',
      text: `${Number(number)} ${name}`,
      value: { [name]: Number(number) },
    };
  const expected = `${describeRange(name)} before "${name}", in digits alone`;
  return unreadable('bad-setting', quote(words.join(' ')), expected);
}
