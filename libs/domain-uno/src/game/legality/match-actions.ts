// The checks for the actions that a whole match adds to the kata: hands, calls, challenges, swaps
// and joins.
import type { HeldCard } from '../card.js';
import type { FaultCode } from '../faults/fault-codes.js';
import { cardsNotIn, knownCardsAt } from '../known-cards.js';
import { MAX_PLAYERS } from '../match-settings.js';
import { handSizeAt } from '../position-queries.js';
import type { Position } from '../position.js';

export function handFault(
  table: Position,
  seat: number,
  cards: readonly HeldCard[],
): FaultCode | undefined {
  if (cards.length !== handSizeAt(table, seat)) return 'hand-size';
  const known = knownCardsAt(table, seat);
  // If the hand includes every known card, its new cards are exactly the unknown ones.
  const unknownCount = cards.length - known.length;
  return cardsNotIn(cards, known).length > unknownCount ? 'hand-differs' : undefined;
}

export const callFault = (table: Position, seat: number): FaultCode | undefined =>
  handSizeAt(table, seat) > 2 ? 'cannot-call' : undefined;

export function catchFault(table: Position, seat: number): FaultCode | undefined {
  const isCatchable = table.catchable.includes(seat) && handSizeAt(table, seat) === 1;
  return isCatchable && !table.called.includes(seat) ? undefined : 'cannot-catch';
}

export function challengeFault(
  { challenge }: Position,
  seat: number,
  outcome: string,
): FaultCode | undefined {
  if (challenge?.challenger !== seat) return 'cannot-challenge';
  if (challenge.isBluff === null) return undefined;
  const trueOutcome = challenge.isBluff ? 'won' : 'lost';
  return outcome === trueOutcome ? undefined : 'wrong-outcome';
}

export function swapFault(table: Position, seat: number, other: number): FaultCode | undefined {
  if (other < 0) return 'unknown-player';
  return table.swapper === seat && other !== seat ? undefined : 'cannot-swap';
}

/** `seat` is -1 if the name is new, as it must be. */
export function joinFault({ winner, players }: Position, seat: number): FaultCode | undefined {
  const mayJoin = winner !== null && seat < 0 && players.length < MAX_PLAYERS;
  return mayJoin ? undefined : 'cannot-join';
}
