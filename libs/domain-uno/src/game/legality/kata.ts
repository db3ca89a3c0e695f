// The kata's two checks. The player is judged before the card.
import type { Move } from '../action.js';
import { matches, type Card } from '../card.js';
import type { Position } from '../position.js';
import type { Rulebook } from '../rules/built-in-rules.js';

/** A move comes from the player whose turn it is, unless a rule lets another make it. */
export function wrongPlayer(
  table: Position,
  seat: number,
  move: Move,
  rules: Rulebook,
): 'not-your-turn' | undefined {
  if (seat === table.turn || rules.letsMove(table, seat, move)) return undefined;
  return move.kind === 'play' && rules.letsPlayDrawn(table, seat) ? undefined : 'not-your-turn';
}

/** A card has the top card's colour or its face, or is wild. */
export const wrongCard = (table: Position, card: Card): 'no-match' | undefined =>
  matches(card, table.top) ? undefined : 'no-match';
