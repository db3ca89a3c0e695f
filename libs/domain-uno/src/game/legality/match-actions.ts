// The lines that a whole match adds: hands, calls, challenges and swaps.
import type { HeldCard } from '../card.js';
import type { FaultCode } from '../faults/fault-kinds.js';
import { cardsNotIn, knownCardsAt } from '../known-cards.js';
import { handSizeAt } from '../position-queries.js';
import type { Position } from '../position.js';

type Found = FaultCode | undefined;

export function handFault(table: Position, seat: number, cards: readonly HeldCard[]): Found {
  if (cards.length !== handSizeAt(table, seat)) return 'hand-size';
  const known = knownCardsAt(table, seat);
  return cardsNotIn(cards, known).length > cards.length - known.length ? 'hand-differs' : undefined;
}

export const callFault = (table: Position, seat: number): Found =>
  handSizeAt(table, seat) > 2 ? 'cannot-call' : undefined;

export function catchFault(table: Position, seat: number): Found {
  const isExposed = table.catchable.includes(seat) && handSizeAt(table, seat) === 1;
  return isExposed && !table.called.includes(seat) ? undefined : 'cannot-catch';
}

export function challengeFault({ challenge }: Position, seat: number, outcome: string): Found {
  if (challenge?.challenger !== seat) return 'cannot-challenge';
  return challenge.isBluff === (outcome === 'lost') ? 'wrong-outcome' : undefined;
}

export function swapFault(table: Position, seat: number, other: number): Found {
  if (other < 0) return 'unknown-player';
  return table.swapper === seat && other !== seat ? undefined : 'cannot-swap';
}
