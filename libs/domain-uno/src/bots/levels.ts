import type { Bot } from '../dealer/next-bot-action.js';
import type { Random } from '../dealer/random.js';
import { randomStrategy } from './random-strategy.js';
import { expertStrategy } from './expert/expert-strategy.js';
import { casualStrategy } from './casual-strategy.js';
import { botInputFromView, type Strategy } from './bot-input.js';

/** How well our bots play, from worst to best. It may grow. */
export const LEVELS = ['random', 'house', 'expert'] as const;

/** How well one of our bots plays. */
export type Level = (typeof LEVELS)[number];

const STRATEGIES: Readonly<Record<Level, (random: Random) => Strategy>> = {
  random: randomStrategy,
  house: casualStrategy,
  expert: () => expertStrategy,
};

export function createStrategy(level: Level, random: Random): Strategy {
  if (LEVELS.includes(level)) return STRATEGIES[level](random);
  throw new RangeError(`there is no level "${level}"; the levels are ${LEVELS.join(', ')}`);
}

/** One of our bots; the house's, if no level is named. Throws a RangeError for an unknown level. */
export function createBot(
  random: Random,
  { level = 'house' }: { readonly level?: Level } = {},
): Bot {
  const strategy = createStrategy(level, random);
  return (view) => strategy(botInputFromView(view))?.action;
}
