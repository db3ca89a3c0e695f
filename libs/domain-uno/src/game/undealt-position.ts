import { findSettingError, SETTING_LIMITS, type MatchSettings } from './match-settings.js';
import type { Position } from './position.js';
import type { RuleSet } from './rules/rule-set.js';

/** The position before the first deal. The only action that can be played on it is a `round`. */
export function undealtPosition(
  players: readonly string[],
  rules: RuleSet,
  settings: MatchSettings = {},
): Position {
  const { cards = SETTING_LIMITS.cards.default, points = SETTING_LIMITS.points.default } = settings;
  const error = findSettingError({ cards, points });
  if (error) throw new RangeError(error);
  const zeros = players.map(() => 0);
  return {
    rules,
    players,
    hands: zeros,
    // This card is a placeholder: the first round replaces it.
    top: { face: '0', colour: 'red' },
    direction: 1,
    turn: 0,
    winner: null,
    penalty: 0,
    drawPile: 0,
    discards: [],
    last: { seat: null, kind: 'play', passedOver: null, drawn: 0 },
    after: { kind: 'play', seat: null },
    known: [],
    called: [],
    catchable: [],
    challenge: null,
    swapper: null,
    match: { handSize: cards, target: points, round: 0, scores: zeros, winner: null },
  };
}
