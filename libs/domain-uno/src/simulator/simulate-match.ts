import { createBot } from '../bots/levels.js';
import { deadEndError } from '../dealer/dead-end.js';
import { dealMatchWith, dealRoundWith, takeListedAction } from '../dealer/dealer.js';
import type { MatchOptions, MatchUpdate } from '../dealer/match.js';
import { MAX_ROUND_LINES, nextBotActionWith } from '../dealer/next-bot-action.js';
import type { Random } from '../dealer/random.js';
import { DEFAULT_NAMES } from '../dealer/seating.js';
import { BUILT_IN_CATALOGUE, type Catalogue } from '../game/rules/catalogue.js';
import { RuleError } from '../game/rules/rule-error.js';
import { assertPlayerCount } from './player-count.js';

/** Which match to simulate. The same options and the same random numbers give the same match. */
export interface MatchSimulationOptions extends MatchOptions {
  readonly random: Random;
  /** The number of players, from 2 to 10. The default is 4. */
  readonly players?: number;
  /** @internal */
  readonly catalogue?: Catalogue;
}

/**
 * Plays a whole match between bots of the default level, and returns its log.
 * Throws a RangeError if an option is out of range. Throws a RuleError if a rule fails, if the
 * rules make it impossible to go on, or if a round grows longer than 10,000 lines.
 */
export function simulateMatch(options: MatchSimulationOptions): { readonly log: string } {
  const { random, players = 4, catalogue = BUILT_IN_CATALOGUE } = options;
  assertPlayerCount(players);
  const bot = createBot(random);
  const log: string[] = [];
  let linesInRound = 0;
  let update = dealMatchWith(catalogue, DEFAULT_NAMES.slice(0, players), random, options);
  while (update.ok) {
    const { match, lines }: MatchUpdate = update.value;
    log.push(...lines);
    linesInRound += lines.length;
    const next = nextBotActionWith(catalogue, match, () => bot);
    if (next) {
      if (linesInRound > MAX_ROUND_LINES)
        throw deadEndError(match.table, 'keep a round from ending');
      update = takeListedAction(catalogue, match, next.player, next.action, random);
    } else {
      // Nobody can act, so the round is over.
      linesInRound = 0;
      update = dealRoundWith(catalogue, match, random);
    }
  }

  // The loop always ends with a refusal. After the last round, the dealer refuses with `game-over`.
  const { code, message } = update.refusal;
  if (code === 'game-over') return { log: `${log.join('\n')}\n` };
  throw code === 'no-way-on' ? new RuleError(code, message) : new RangeError(message);
}
