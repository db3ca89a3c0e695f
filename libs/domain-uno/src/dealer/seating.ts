// Who may sit down to what.
import { findSettingError, SETTING_LIMITS } from '../game/match-settings.js';
import { nameKey, normalized } from '../game/names.js';
import type { Catalogue } from '../game/rules/catalogue.js';
import { DECK_RULES, PRESETS } from '../game/rules/rule-set.js';
import { undealtPosition } from '../game/undealt-position.js';
import { CONTROL_CHARACTERS, quote } from '../log/log-error.js';
import { wordsOf } from '../log/words.js';
import { ok, refuse, type Result } from '../result.js';
import type { Match, MatchOptions } from './match.js';

/** Simulated players and bots go by these. */
export const DEFAULT_NAMES = 'Alice Bob Carol Dave Erin Frank Grace Heidi Ivan Judy'.split(' ');

const MAX_DEALT = 100;
const MAX_NAME_LENGTH = 40;
/** Simulations seat their players for every round, and such a name needs no closer look. */
const PLAIN_NAME = /^\w{1,40}$/;

export const maxSeatsFor = ({ cards }: Required<MatchOptions>): number =>
  Math.min(DEFAULT_NAMES.length, Math.floor(MAX_DEALT / cards));

/** The options with their defaults. An unknown rule is a RangeError, as everywhere. */
export function resolveMatchOptions(
  options: MatchOptions,
  catalogue: Catalogue,
): Result<Required<MatchOptions>> {
  const { rules = PRESETS.official, challenges = true, calls = true } = options;
  const { cards = SETTING_LIMITS.cards.default, points = SETTING_LIMITS.points.default } = options;
  const bad = findSettingError({ cards, points });
  if (bad) return refuse('bad-option', bad);
  const withDeck = catalogue.choose({ rule: [...rules, ...DECK_RULES] });
  return ok({ rules: withDeck, cards, points, challenges, calls });
}

export const findName = (names: readonly string[], name: string): string | undefined =>
  names.find((each) => nameKey(each) === nameKey(name));

/** What is drawn as nothing. Tags are kept after a black flag, where they say which flag it is. */
const UNSEEN =
  /(\u{1F3F4}[\u{E0020}-\u{E007F}]+)|[\p{Default_Ignorable_Code_Point}\p{Cf}\u2800\u{1D159}]/gu;

/** A name as people see it. Joiners may stand in a name, but do not tell it from another. */
const asSeen = (name: string): string => name.replace(UNSEEN, '$1');

const lookOf = (name: string): string =>
  PLAIN_NAME.test(name) ? name.toLowerCase() : nameKey(asSeen(name));

export function findLookalike(names: readonly string[], name: string): string | undefined {
  const look = lookOf(name);
  return names.find((each) => lookOf(each) === look);
}

function isName(name: string): boolean {
  const isWord =
    wordsOf(name)[0] === name && name.search(CONTROL_CHARACTERS) < 0 && !/["\p{Cs}]/u.test(name);
  const isVisible = /[\p{L}\p{N}\p{S}\p{P}]/u.test(asSeen(name));
  return isWord && isVisible && [...name].length <= MAX_NAME_LENGTH;
}

/** A newcomer's name in plain form, if there is a seat and a log can hold the name. */
export function admitPlayer(
  typed: string,
  seated: readonly string[],
  options: Required<MatchOptions>,
): Result<string> {
  if (seated.length >= maxSeatsFor(options))
    return refuse(
      'table-full',
      `${maxSeatsFor(options)} players are the most, with hands of ${options.cards}`,
    );
  const isPlain = PLAIN_NAME.test(typed);
  const name = isPlain ? typed : normalized(typed.trim());
  if (!isPlain && !isName(name)) {
    const expected = `one visible word of up to ${MAX_NAME_LENGTH} characters, without commas, quotes or a first #`;
    return refuse('bad-name', `found ${quote(name)}, expected a name: ${expected}`);
  }
  const taken = findLookalike(seated, name);
  return taken ? refuse('duplicate-name', `${taken} is at this table already`) : ok(name);
}

/** A match before its first deal, of players who have been admitted. */
export function undealtMatch(
  players: readonly string[],
  { rules, cards, points, challenges, calls }: Required<MatchOptions>,
): Result<Match> {
  if (players.length < 2) return refuse('too-few-players', 'a match needs at least 2 players');
  const table = undealtPosition(players, rules, { cards, points });
  return ok({ table, pile: [], discards: [], answering: null, challenges, calls });
}

export function seatPlayers(
  names: readonly string[],
  options: MatchOptions,
  catalogue: Catalogue,
): Result<Match> {
  const settled = resolveMatchOptions(options, catalogue);
  if (!settled.ok) return settled;
  const players: string[] = [];
  for (const name of names) {
    const admitted = admitPlayer(name, players, settled.value);
    if (!admitted.ok) return admitted;
    players.push(admitted.value);
  }
  return undealtMatch(players, settled.value);
}
