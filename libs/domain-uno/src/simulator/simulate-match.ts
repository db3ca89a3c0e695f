import { MAX_ROUND_LINES, nextBotAction } from '../dealer/bots.js';
import { dealMatch, dealRound, takeAction } from '../dealer/dealer.js';
import { createBot } from '../dealer/house-bot.js';
import type { MatchOptions, MatchUpdate } from '../dealer/match.js';
import type { Random } from '../dealer/random.js';
import { NAMES } from '../dealer/seating.js';
import { checkPlayers } from './simulate.js';

/** What match to simulate. The same options and the same random numbers give the same match. */
export interface MatchSimulationOptions extends MatchOptions {
  readonly random: Random;
  /** From 2 to 10; 4 if left out. */
  readonly players?: number;
}

/**
 * Has the dealer deal a whole match to bots. Throws a RangeError for an option out of range, and
 * for a round that passes 10,000 lines.
 */
export function simulateMatch(options: MatchSimulationOptions): { readonly log: string } {
  const { random, players = 4 } = options;
  checkPlayers(players);
  const bot = createBot(random);
  const log: string[] = [];
  let update = dealMatch(NAMES.slice(0, players), random, options);
  if (!update.ok) throw new RangeError(update.refusal.message);
  let linesBeforeRound = 0;
  while (update.ok) {
    const { match, lines }: MatchUpdate = update.value;
    log.push(...lines);
    const next = nextBotAction(match, () => bot);
    if (!next) linesBeforeRound = log.length;
    if (log.length - linesBeforeRound > MAX_ROUND_LINES)
      throw new RangeError(`a round does not end under the rules ${match.table.rules.join(', ')}`);
    update = next ? takeAction(match, next.player, next.action, random) : dealRound(match, random);
  }
  return { log: `${log.join('\n')}\n` };
}
