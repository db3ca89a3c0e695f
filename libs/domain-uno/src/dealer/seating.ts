// Checks the players and the options of a new match.
import { findSettingError, SETTING_LIMITS } from '../game/match-settings.js';
import type { Catalogue } from '../game/rules/catalogue.js';
import { DECK_RULES, PRESETS } from '../game/rules/rule-set.js';
import { undealtPosition } from '../game/undealt-position.js';
import { ok, refuse, type Result } from '../result.js';
import type { Match, MatchOptions } from './match.js';
import { findLookalike, parsePlayerName } from './player-names.js';

/** The names of simulated players and bots. */
export const DEFAULT_NAMES = 'Alice Bob Carol Dave Erin Frank Grace Heidi Ivan Judy'.split(' ');

const MAX_SEATS = 10;
const MAX_CARDS_DEALT = 100;

export const maxSeatsFor = ({ cards }: Required<MatchOptions>): number =>
  Math.min(MAX_SEATS, Math.floor(MAX_CARDS_DEALT / cards));

/** Checks the options and fills in their defaults. Throws a RangeError for an unknown rule. */
export function resolveMatchOptions(
  options: MatchOptions,
  catalogue: Catalogue,
): Result<Required<MatchOptions>> {
  const { rules = PRESETS.official, challenges = true, calls = true } = options;
  const { cards = SETTING_LIMITS.cards.default, points = SETTING_LIMITS.points.default } = options;
  const error = findSettingError({ cards, points });
  if (error) return refuse('bad-option', error);
  const withDeck = catalogue.choose({ rule: [...rules, ...DECK_RULES] });
  return ok({ rules: withDeck, cards, points, challenges, calls });
}

/** Checks that there is a seat for a new player, and returns the name as a log would write it. */
export function admitPlayer(
  typed: string,
  seated: readonly string[],
  options: Required<MatchOptions>,
): Result<string> {
  const maxSeats = maxSeatsFor(options);
  if (seated.length >= maxSeats)
    return refuse('table-full', `${maxSeats} players are the most, with hands of ${options.cards}`);
  const name = parsePlayerName(typed);
  if (!name.ok) return name;
  const taken = findLookalike(seated, name.value);
  return taken ? refuse('duplicate-name', `${taken} is at this table already`) : name;
}

/** A match before its first deal. Each player must have passed `admitPlayer`. */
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
  const resolved = resolveMatchOptions(options, catalogue);
  if (!resolved.ok) return resolved;
  const players: string[] = [];
  for (const name of names) {
    const admitted = admitPlayer(name, players, resolved.value);
    if (!admitted.ok) return admitted;
    players.push(admitted.value);
  }
  return undealtMatch(players, resolved.value);
}
