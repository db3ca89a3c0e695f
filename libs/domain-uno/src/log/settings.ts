// The lines between the names and the opening card.
import { isInRange, rangeOf } from '../game/position.js';
import { PRESETS, RULE_NAMES, type PresetName, type RuleName } from '../game/rules/rule-set.js';
import type { MatchSettings } from '../game/table.js';
import { didYouMean } from '../typos.js';
import type { Words } from './words.js';
import { found, quote, unreadable, type Unreadable } from './log-error.js';

export interface Settings extends MatchSettings {
  readonly rules?: readonly RuleName[];
}

export interface Setting {
  readonly kind: 'setting';
  readonly text: string;
  readonly value: Settings;
}

const NAMES = [...Object.keys(PRESETS), ...RULE_NAMES];

/** Which setting a line is meant to be, if any. */
export function settingOf(words: Words): keyof Settings | undefined {
  if (/^rules?:?$/i.test(words[0]!)) return 'rules';
  // A card can be followed by a name, but its second word is never one.
  const noun = words.length === 2 || /^[\d ]+ \S+$/.test(words.join(' ')) ? words.at(-1)! : '';
  if (/^cards?$/i.test(noun)) return 'cards';
  return /^points?$/i.test(noun) ? 'points' : undefined;
}

function readRules(words: Words): Setting | Unreadable {
  const names = words.slice(1).map((word) => word.toLowerCase());
  const unknown = names.find((name) => !NAMES.includes(name));
  if (unknown !== undefined || names.length === 0) {
    const near = didYouMean(unknown ?? '', NAMES) || `: ${NAMES.join(', ')}`;
    return unreadable('bad-setting', found(unknown), `a preset or a rule${near}`);
  }
  const rules = names.flatMap((name) => PRESETS[name as PresetName] ?? (name as RuleName));
  return { kind: 'setting', text: `rules ${names.join(' ')}`, value: { rules } };
}

export function readSetting(name: keyof Settings, words: Words): Setting | Unreadable {
  if (name === 'rules') return readRules(words);
  const number = words.slice(0, -1).join(' ');
  if (/^\d+$/.test(number) && isInRange(name, Number(number)))
    return {
      kind: 'setting',
      text: `${Number(number)} ${name}`,
      value: { [name]: Number(number) },
    };
  const expected = `${rangeOf(name)} before "${name}", in digits alone`;
  return unreadable('bad-setting', quote(words.join(' ')), expected);
}
