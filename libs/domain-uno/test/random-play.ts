import { dealMatch, dealRound, takeAction, viewMatch } from '../src/index.js';
import { seeded } from './notation.js';
import { NAMES } from './tables.js';

/**
 * Deals a match, and then takes random actions from all that any player's view lists. This reaches
 * positions that bots never do. It returns the updates, starting with that of the deal.
 * `reload` is applied to the match before each action.
 */
export function playAtRandom(options, maxUpdates, reload = (match) => match) {
  const dealerRandom = seeded(options.seed);
  const playerRandom = seeded(options.seed + 1);
  const names = NAMES.slice(0, options.players);
  const updates = [];
  let result = dealMatch(names, dealerRandom, options);
  while (result.ok && updates.length < maxUpdates) {
    updates.push(result.value);
    const match = reload(result.value.match);
    const listed = names.flatMap((name) =>
      viewMatch(match, name).you.actions.map((action) => ({ name, action })),
    );
    const picked = listed[Math.floor(playerRandom() * listed.length)];
    // Nobody has an action when the round is over.
    result = picked
      ? takeAction(match, picked.name, picked.action, dealerRandom)
      : dealRound(match, dealerRandom);
  }
  if (!result.ok) expect(result.refusal.message).toBe('the match is over');
  return updates;
}
