import type { Choice } from '../dealer/choice.js';
import { findDeadEnd } from '../dealer/dead-end.js';
import type { MutableMatch } from '../dealer/mutable-match.js';
import { choicesOutOfTurn, legalChoices } from '../dealer/legal-choices.js';
import { awaitedSeat } from '../dealer/awaited-seat.js';
import type { Entrant, Forfeit } from './entrants.js';

export const MAX_ACTIONS = 2000;

/**
 * Plays a dealt round until it is won, forfeited or too long. As at any table, whoever could act
 * out of turn is asked first. Throws a RuleError if the rules fail, or leave no way on.
 */
export async function playRound(
  dealing: MutableMatch,
  entrants: readonly Entrant[],
): Promise<{ readonly seat: number; readonly forfeit: Forfeit } | undefined> {
  const { table, rules } = dealing;
  const { length } = entrants;
  const firstAsked = rules.mayLetOthersMove || dealing.calls ? 1 : length;

  for (let actions = 0; actions < MAX_ACTIONS && table.winner === null; actions++) {
    const awaited = awaitedSeat(dealing, rules)!;
    const owed = legalChoices(dealing, awaited, rules);
    const deadEnd = findDeadEnd(dealing, rules, owed);
    if (deadEnd) throw deadEnd;

    let choice: Choice | undefined;
    let seat = awaited;
    for (let i = firstAsked; !choice && i <= length; i++) {
      seat = (awaited + i) % length;
      const isAwaited = seat === awaited;
      const choices = isAwaited ? owed : choicesOutOfTurn(dealing, seat, rules);
      if (choices.length === 0) continue;
      const asked = entrants[seat]!.choose(dealing, seat, isAwaited, choices);
      // Our own bots answer at once, and waiting would cost more than their turn.
      const answer = asked instanceof Promise ? await asked : asked;
      if (answer && 'reason' in answer) return { seat, forfeit: answer };
      choice = answer;
    }
    dealing.apply(
      choice!.kind === 'caught' ? table.players.indexOf(choice!.player) : seat,
      choice!,
    );
  }
  return undefined;
}
