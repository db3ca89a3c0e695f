import type { MutableMatch } from '../dealer/mutable-match.js';
import { seatsToAsk } from '../dealer/seats-to-ask.js';
import type { BotDriver, Forfeit } from './bot-driver.js';

export const MAX_ACTIONS = 2000;

/**
 * Plays a round that has been dealt, until it is won, is forfeited or has too many actions.
 * Throws a RuleError if a rule fails, or if the rules make it impossible to go on.
 */
export async function playRound(
  match: MutableMatch,
  entrants: readonly BotDriver[],
): Promise<{ readonly seat: number; readonly forfeit: Forfeit } | undefined> {
  for (let actions = 0; actions < MAX_ACTIONS && match.table.winner === null; actions++) {
    for (const { seat, isAwaited, choices } of seatsToAsk(match, match.rules)) {
      const asked = entrants[seat]!.choose(match, seat, isAwaited, choices);
      // The built-in bots answer at once, and an `await` would take longer than their turn.
      const answer = asked instanceof Promise ? await asked : asked;
      if (!answer) continue;
      if ('reason' in answer) return { seat, forfeit: answer };
      match.apply(answer);
      break;
    }
  }
  return undefined;
}
