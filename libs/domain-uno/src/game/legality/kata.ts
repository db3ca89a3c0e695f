// The kata's two checks. The player is judged before the card.
import { matches, type Card } from '../card.js';
import type { Position } from '../position.js';

/** A move must come from the player whose turn it is. */
export const wrongPlayer = (table: Position, seat: number): 'not-your-turn' | undefined =>
  seat === table.turn ? undefined : 'not-your-turn';

/** A card must have the top card's colour or its face, or be wild. */
export const wrongCard = (table: Position, card: Card): 'no-match' | undefined =>
  matches(card, table.top) ? undefined : 'no-match';
