import { PRESETS, type Level, type MatchOptions } from '@arbitro/domain-uno';

/** A kind of table at which the expert trains. */
export interface Scenario {
  /** How often this scenario is played, relative to the others in its list. */
  readonly frequency: number;
  readonly opponents: number;
  /** The level of all the opponents. */
  readonly level: Level;
  readonly options: MatchOptions;
}

/** Nobody calls UNO or challenges a `+4`. */
const CARDS_ONLY = { calls: false, challenges: false };
const STACKING = { rules: [...PRESETS.official, 'stacking'] } as const;
const SEVEN_ZERO = { rules: [...PRESETS.official, 'seven-zero'] } as const;

/** Each list trains one set of weights: `duel` for two players, and `crowd` for three or more. */
export const SCENARIOS = {
  duel: [
    { frequency: 9, opponents: 1, level: 'random', options: CARDS_ONLY },
    { frequency: 1, opponents: 1, level: 'random', options: {} },
    { frequency: 3, opponents: 1, level: 'house', options: CARDS_ONLY },
    { frequency: 3, opponents: 1, level: 'house', options: {} },
    { frequency: 2, opponents: 1, level: 'house', options: STACKING },
    { frequency: 2, opponents: 1, level: 'house', options: SEVEN_ZERO },
    { frequency: 1, opponents: 1, level: 'house', options: { rules: PRESETS.kata } },
  ],
  crowd: [
    { frequency: 8, opponents: 5, level: 'random', options: CARDS_ONLY },
    { frequency: 2, opponents: 2, level: 'random', options: {} },
    { frequency: 2, opponents: 2, level: 'house', options: CARDS_ONLY },
    { frequency: 3, opponents: 3, level: 'house', options: {} },
    { frequency: 2, opponents: 3, level: 'house', options: STACKING },
    { frequency: 2, opponents: 3, level: 'house', options: SEVEN_ZERO },
    { frequency: 1, opponents: 3, level: 'house', options: { rules: PRESETS.kata } },
  ],
} satisfies Record<string, readonly Scenario[]>;
