import { HAND_SIZE } from './card.js';

/** The settings of a match, besides its rules. */
export interface MatchSettings {
  /** How many cards each player is dealt, from 2 to 20. The default is 7. */
  readonly cards?: number;
  /** The score that wins the match, from 1 to 100,000. The default is 500. */
  readonly points?: number;
}

/** The most players that a log may have, counting those who join later. */
export const MAX_PLAYERS = 100;

export const SETTING_LIMITS = {
  cards: { min: 2, max: 20, default: HAND_SIZE },
  points: { min: 1, max: 100_000, default: 500 },
} as const;

export function isInRange(setting: keyof MatchSettings, value: number): boolean {
  const { min, max } = SETTING_LIMITS[setting];
  return Number.isInteger(value) && value >= min && value <= max;
}

export function describeRange(setting: keyof MatchSettings): string {
  const { min, max } = SETTING_LIMITS[setting];
  return `a whole number from ${min} to ${max.toLocaleString('en')}`;
}

/** The message for the first setting that is out of range, if any is. */
export function findSettingError({ cards, points }: Required<MatchSettings>): string | undefined {
  if (!isInRange('cards', cards)) return `cards must be ${describeRange('cards')}`;
  if (!isInRange('points', points)) return `points must be ${describeRange('points')}`;
  return undefined;
}
