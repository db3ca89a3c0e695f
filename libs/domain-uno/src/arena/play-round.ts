import type { MutableMatch } from '../dealer/mutable-match.js';
import { seatsToAsk } from '../dealer/seats-to-ask.js';
import { scoreAt } from '../game/position-queries.js';
import type { BotDriver } from './bot-driver.js';
import type { Forfeit } from './contestant.js';

/** A round that nobody has won after this many actions is unfinished. */
const MAX_ACTIONS = 2000;

export type RoundResult =
  | { readonly kind: 'won'; readonly seat: number; readonly points: number }
  | { readonly kind: 'forfeited'; readonly seat: number; readonly forfeit: Forfeit }
  | { readonly kind: 'unfinished' };

/** The part of an `AbortSignal` that the arena reads. */
export interface StopSignal {
  readonly aborted: boolean;
}

/**
 * Plays the first round of a match, which must already be dealt. `drivers` is indexed by seat.
 * If `signal` is aborted, the round is left unfinished.
 * Throws a RuleError if a rule fails, or if the rules make it impossible to go on.
 */
export async function playRound(
  match: MutableMatch,
  drivers: readonly BotDriver[],
  signal?: StopSignal,
): Promise<RoundResult> {
  for (let actions = 0; actions < MAX_ACTIONS && match.table.winner === null; actions++) {
    // The first bot that wants to act does so. Then all of them are asked again.
    for (const request of seatsToAsk(match, match.rules)) {
      const pending = drivers[request.seat]!.choose(match, request);
      // The built-in bots answer at once, and an `await` would take longer than their turn.
      const answer = pending instanceof Promise ? await pending : pending;
      if (signal?.aborted) return { kind: 'unfinished' };
      if (!answer) continue;
      if ('reason' in answer) return { kind: 'forfeited', seat: request.seat, forfeit: answer };
      match.apply(answer);
      break;
    }
  }
  const { winner } = match.table;
  if (winner === null) return { kind: 'unfinished' };
  return { kind: 'won', seat: winner, points: scoreAt(match.table, winner) };
}
