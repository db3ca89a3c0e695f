import { PRESETS, type Level, type MatchOptions } from '@arbitro/domain-uno';

/** A table at which the expert practises. `share` is its part of the rounds. */
export interface Contest {
  readonly share: number;
  readonly rivals: number;
  readonly level: Level;
  readonly options: MatchOptions;
}

const PLAIN = { calls: false, challenges: false };
const STACKING = { rules: [...PRESETS.official, 'stacking'] } as const;
const SEVEN_ZERO = { rules: [...PRESETS.official, 'seven-zero'] } as const;

/** One set of weights is for two players, and one for more. */
export const CONTESTS = {
  duel: [
    { share: 9, rivals: 1, level: 'random', options: PLAIN },
    { share: 1, rivals: 1, level: 'random', options: {} },
    { share: 3, rivals: 1, level: 'house', options: PLAIN },
    { share: 3, rivals: 1, level: 'house', options: {} },
    { share: 2, rivals: 1, level: 'house', options: STACKING },
    { share: 2, rivals: 1, level: 'house', options: SEVEN_ZERO },
    { share: 1, rivals: 1, level: 'house', options: { rules: PRESETS.kata } },
  ],
  crowd: [
    { share: 8, rivals: 5, level: 'random', options: PLAIN },
    { share: 2, rivals: 2, level: 'random', options: {} },
    { share: 2, rivals: 2, level: 'house', options: PLAIN },
    { share: 3, rivals: 3, level: 'house', options: {} },
    { share: 2, rivals: 3, level: 'house', options: STACKING },
    { share: 2, rivals: 3, level: 'house', options: SEVEN_ZERO },
    { share: 1, rivals: 3, level: 'house', options: { rules: PRESETS.kata } },
  ],
} satisfies Record<string, readonly Contest[]>;
