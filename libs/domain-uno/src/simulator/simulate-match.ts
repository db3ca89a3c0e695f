import { MAX_ROUND_LINES, nextBotActionWith } from '../dealer/next-bot-action.js';
import { deadEndError } from '../dealer/dead-end.js';
import { dealMatchWith, dealRoundWith, takeActionWith } from '../dealer/dealer.js';
import { createBot } from '../bots/levels.js';
import type { MatchOptions, MatchUpdate } from '../dealer/match.js';
import type { Random } from '../dealer/random.js';
import { DEFAULT_NAMES } from '../dealer/seating.js';
import { BUILT_IN_CATALOGUE, type Catalogue } from '../game/rules/catalogue.js';
import { RuleError } from '../game/rules/rule-error.js';
import { checkPlayers } from './simulate.js';

/** What match to simulate. The same options and the same random numbers give the same match. */
export interface MatchSimulationOptions extends MatchOptions {
  readonly random: Random;
  /** From 2 to 10; 4 if left out. */
  readonly players?: number;
  /** @internal */
  readonly catalogue?: Catalogue;
}

/**
 * Has the dealer deal a whole match to bots. Throws a RangeError for an option out of range, and
 * a RuleError if a rule fails, the rules leave no way on, or a round passes 10,000 lines.
 */
export function simulateMatch(options: MatchSimulationOptions): { readonly log: string } {
  const { random, players = 4, catalogue = BUILT_IN_CATALOGUE } = options;
  checkPlayers(players);
  const bot = createBot(random);
  const log: string[] = [];
  let update = dealMatchWith(catalogue, DEFAULT_NAMES.slice(0, players), random, options);
  let linesBeforeRound = 0;
  while (update.ok) {
    const { match, lines }: MatchUpdate = update.value;
    log.push(...lines);
    const next = nextBotActionWith(catalogue, match, () => bot);
    if (!next) linesBeforeRound = log.length;
    if (log.length - linesBeforeRound > MAX_ROUND_LINES)
      throw deadEndError(match.table, 'keep a round from ending');
    update = next
      ? takeActionWith(catalogue, match, next.player, next.action, random)
      : dealRoundWith(catalogue, match, random);
  }
  const { code, message } = update.refusal;
  if (code === 'no-way-on') throw new RuleError(code, message);
  if (code !== 'game-over') throw new RangeError(message);
  return { log: `${log.join('\n')}\n` };
}
