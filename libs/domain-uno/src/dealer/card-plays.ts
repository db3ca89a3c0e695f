import type { ActionOf } from '../game/action.js';
import { waysToLay, type HeldCard } from '../game/card.js';
import { wrongCard } from '../game/legality/kata.js';
import type { Position } from '../game/position.js';

/**
 * The ways to play a card from a hand: each different card once, and a wild once for each colour.
 * Cards that do not match the top card are left out, unless `includeUnmatched` is set.
 */
export function cardPlays(
  table: Position,
  player: string,
  hand: readonly HeldCard[],
  { includeUnmatched }: { readonly includeUnmatched: boolean },
): ActionOf<'play'>[] {
  const plays: ActionOf<'play'>[] = [];
  for (let index = 0; index < hand.length; index++) {
    const held = hand[index]!;
    const ways = waysToLay(held);
    if (!includeUnmatched && wrongCard(table, ways[0]!)) continue;
    const isFirstCopy = hand.indexOf(held) === index;
    if (isFirstCopy) for (const card of ways) plays.push({ kind: 'play', player, card });
  }
  return plays;
}
