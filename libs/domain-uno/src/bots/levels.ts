import type { Bot } from '../dealer/next-bot-action.js';
import type { Random } from '../dealer/random.js';
import type { Strategy } from './bot-input.js';
import { createCasualStrategy } from './casual-strategy.js';
import { expertStrategy } from './expert/expert-strategy.js';
import { createRandomStrategy } from './random-strategy.js';
import { botInputFromView } from './view-bot-input.js';

/** The levels of the built-in bots, from weakest to strongest. Later releases may add more. */
export const LEVELS = ['random', 'house', 'expert'] as const;

/** How well a built-in bot plays. `'house'` is a casual player, and is unrelated to house rules. */
export type Level = (typeof LEVELS)[number];

const STRATEGY_FACTORIES: Readonly<Record<Level, (random: Random) => Strategy>> = {
  random: createRandomStrategy,
  house: createCasualStrategy,
  expert: () => expertStrategy,
};

/** Creates the strategy of a level. Throws a RangeError for an unknown level. */
export function createStrategy(level: Level, random: Random): Strategy {
  if (!LEVELS.includes(level))
    throw new RangeError(`there is no level "${level}"; the levels are ${LEVELS.join(', ')}`);
  return STRATEGY_FACTORIES[level](random);
}

/**
 * Creates a built-in bot. The default level is `'house'`.
 * Throws a RangeError for an unknown level.
 */
export function createBot(
  random: Random,
  { level = 'house' }: { readonly level?: Level } = {},
): Bot {
  const strategy = createStrategy(level, random);
  return (view) => strategy(botInputFromView(view))?.action;
}
