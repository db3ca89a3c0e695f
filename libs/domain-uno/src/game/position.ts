// Where positions come from: a new match, or a table that someone stored.
import { HAND_SIZE } from './card.js';
import type { RuleSet } from './rules/rule-set.js';
import { seatAfter } from './position-queries.js';
import type { MatchSettings, Position, Table } from './table.js';

export const SETTING_LIMITS = {
  cards: { least: 2, most: 20, usual: HAND_SIZE },
  points: { least: 1, most: 100_000, usual: 500 },
} as const;

export function isInRange(setting: keyof MatchSettings, value: number): boolean {
  const { least, most } = SETTING_LIMITS[setting];
  return Number.isInteger(value) && value >= least && value <= most;
}

export const describeRange = (setting: keyof MatchSettings): string =>
  `a whole number from ${SETTING_LIMITS[setting].least} to ${SETTING_LIMITS[setting].most.toLocaleString('en')}`;

/** What is wrong with a setting, if one is out of range. */
export function findSettingError({ cards, points }: Required<MatchSettings>): string | undefined {
  if (!isInRange('cards', cards)) return `cards must be ${describeRange('cards')}`;
  return isInRange('points', points) ? undefined : `points must be ${describeRange('points')}`;
}

/** A table before its first deal. Only a `round` can be played on it. */
export function undealtPosition(
  players: readonly string[],
  rules: RuleSet,
  { cards = SETTING_LIMITS.cards.usual, points = SETTING_LIMITS.points.usual }: MatchSettings = {},
): Position {
  const bad = findSettingError({ cards, points });
  if (bad) throw new RangeError(bad);
  const none = players.map(() => 0);
  return {
    rules,
    players,
    hands: none,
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
    match: { handSize: cards, target: points, round: 0, scores: none, winner: null },
  };
}

/** A table of release 1.0.0 remembers only `last`, which tells all that its game could hold. */
export function upgradeTable(table: Table): Position {
  if (table.after) return table as Position;
  const { last, top } = table;
  const fresh = undealtPosition(table.players, table.rules);
  const layer = last.kind === 'play' || last.kind === 'double' ? last.seat : null;
  const challengeOf = (accused: number): Position['challenge'] => ({
    accused,
    challenger: seatAfter(fresh, accused, table.direction),
    dealt: last.drawn,
    colour: top.colour,
    isBluff: null,
    isSameHand: false,
  });
  return {
    ...fresh,
    ...table,
    after: { kind: last.kind, seat: last.seat },
    catchable: layer === null ? [] : [layer],
    challenge: layer !== null && top.face === '+4' ? challengeOf(layer) : null,
    match: { ...fresh.match, round: 1 },
  };
}
