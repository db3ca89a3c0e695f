// The optional lines between the names and the opening card: `rules stacking`, `5 cards`,
// `200 points`.
import { describeRange, isInRange, type MatchSettings } from '../game/match-settings.js';
import { PRESETS, type PresetName, type RuleName, type RuleSet } from '../game/rules/rule-set.js';
import { didYouMean } from '../typos.js';
import { describeWord, quoteWords, unreadable, type Unreadable } from './log-error.js';
import type { Words } from './words.js';

/** All the settings that a log can give. */
export interface Settings extends MatchSettings {
  readonly rules?: readonly RuleName[];
}

export interface SettingLine {
  readonly kind: 'setting';
  /** The line in the standard spelling that a transcript uses. */
  readonly text: string;
  /** An object with the one setting that the line gives. */
  readonly value: Settings;
}

/** Says which setting a line is meant to give, if any. Its value may still be a bad one. */
export function settingOf(words: Words): keyof Settings | undefined {
  if (/^rules?:?$/i.test(words[0]!)) return 'rules';
  // A setting has two words, but `1,000 points` is split into three. It must not be confused with
  // `5 red points`, which is a play by someone named "points".
  const isNumberAndNoun = /^[\d ]+ \S+$/.test(words.join(' '));
  if (words.length !== 2 && !isNumberAndNoun) return undefined;
  const noun = words.at(-1)!;
  if (/^cards?$/i.test(noun)) return 'cards';
  if (/^points?$/i.test(noun)) return 'points';
  return undefined;
}

export function readSetting(
  name: keyof Settings,
  words: Words,
  knownRules: RuleSet,
): SettingLine | Unreadable {
  return name === 'rules' ? readRules(words, knownRules) : readNumberSetting(name, words);
}

function readRules(words: Words, knownRules: RuleSet): SettingLine | Unreadable {
  const knownNames = [...Object.keys(PRESETS), ...knownRules];
  const names = words.slice(1).map((word) => word.toLowerCase());
  const unknownName = names.find((name) => !knownNames.includes(name));
  if (unknownName !== undefined || names.length === 0) {
    const hint = didYouMean(unknownName ?? '', knownNames) || `: ${knownNames.join(', ')}`;
    return unreadable('bad-setting', describeWord(unknownName), `a preset or a rule${hint}`);
  }
  const rules = names.flatMap((name) => (isPreset(name) ? PRESETS[name] : (name as RuleName)));
  return { kind: 'setting', text: `rules ${names.join(' ')}`, value: { rules } };
}

const isPreset = (name: string): name is PresetName => Object.hasOwn(PRESETS, name);

function readNumberSetting(name: keyof MatchSettings, words: Words): SettingLine | Unreadable {
  const digits = words.slice(0, -1).join(' ');
  const number = Number(digits);
  if (/^\d+$/.test(digits) && isInRange(name, number))
    return { kind: 'setting', text: `${number} ${name}`, value: { [name]: number } };
  const expected = `${describeRange(name)} before "${name}", in digits alone`;
  return unreadable('bad-setting', quoteWords(words), expected);
}
