import type { Bot } from '../dealer/next-bot-action.js';
import type { Random } from '../dealer/random.js';
import { chance } from './chance.js';
import { expert } from './expert/expert.js';
import { house } from './house.js';
import { sightOf, type Strategy } from './sight.js';

/** How well our bots play, from worst to best. It may grow. */
export const LEVELS = ['random', 'house', 'expert'] as const;

/** How well one of our bots plays. */
export type Level = (typeof LEVELS)[number];

const STRATEGIES: Readonly<Record<Level, (random: Random) => Strategy>> = {
  random: chance,
  house,
  expert: () => expert,
};

export function strategyAt(level: Level, random: Random): Strategy {
  if (LEVELS.includes(level)) return STRATEGIES[level](random);
  throw new RangeError(`there is no level "${level}"; the levels are ${LEVELS.join(', ')}`);
}

/** One of our bots; the house's, if no level is named. Throws a RangeError for an unknown level. */
export function createBot(
  random: Random,
  { level = 'house' }: { readonly level?: Level } = {},
): Bot {
  const strategy = strategyAt(level, random);
  return (view) => strategy(sightOf(view))?.action;
}
