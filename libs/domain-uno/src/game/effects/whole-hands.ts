// What showing, swapping, rotating and scoring whole hands do to the table.
import { pointsOf, type HeldCard } from '../card.js';
import { cardsNotIn, holdsColour, isHandKnown, knownCardsAt, NO_CARDS } from '../known-cards.js';
import {
  handSizeAt,
  hasJustDrawn,
  nameAt,
  opposite,
  scoreAt,
  seatAfter,
} from '../position-queries.js';
import { announceWhoActs, type EffectContext } from './effect-context.js';

export function showHand(context: EffectContext, seat: number, cards: readonly HeldCard[]): void {
  const { table, events } = context;
  const knownBefore = knownCardsAt(table, seat);
  const newCardCount = cards.length - knownBefore.length;
  // If only one card is new after a draw, then it is the card that was drawn.
  if (newCardCount === 1 && hasJustDrawn(table, seat))
    table.after = { kind: 'draw', seat, card: cardsNotIn(cards, knownBefore)[0]! };
  if (table.known.length === 0) table.known = table.players.map(() => NO_CARDS);
  table.known[seat] = cards;
  events?.push({ kind: 'showed', player: nameAt(table, seat), hand: cards });

  const { challenge } = table;
  // A player who shows the cards that a +4 gave them has accepted it.
  if (seat === challenge?.challenger && challenge.dealt > 0) table.challenge = null;
  if (seat === challenge?.accused && challenge.isSameHand)
    table.challenge = { ...challenge, isBluff: holdsColour(table, seat, challenge.colour) };
  // Showing the same hand again must not score the round a second time.
  if (newCardCount > 0) scoreIfKnown(context);
}

/** Scores the round if it has a winner and every hand is known. */
export function scoreIfKnown({ table, events }: EffectContext): void {
  const { winner, players, match } = table;
  if (winner === null || !players.every((_, seat) => isHandKnown(table, seat))) return;
  const player = nameAt(table, winner);
  const points = table.known.reduce((sum, hand) => sum + pointsOfHand(hand), 0);
  const total = scoreAt(table, winner) + points;
  const scores = players.map((_, seat) => (seat === winner ? total : scoreAt(table, seat)));
  const winsMatch = total >= match.target;
  table.match = { ...match, scores, winner: winsMatch ? winner : null };
  events?.push({ kind: 'scored', player, points, total });
  if (winsMatch) events?.push({ kind: 'match-won', player });
}

const pointsOfHand = (hand: readonly HeldCard[]): number =>
  hand.reduce((sum, card) => sum + pointsOf(card), 0);

/** Every player passes their hand to the next, in the direction of play. */
export function rotateHands(context: EffectContext): void {
  const { table, events } = context;
  events?.push({ kind: 'rotated' });
  const everySeat = [...table.players.keys()];
  moveHands(context, everySeat, (seat) => seatAfter(table, seat, opposite(table.direction)));
}

export function swapHands(context: EffectContext, seat: number, other: number): void {
  const { table, events } = context;
  events?.push({ kind: 'swapped', player: nameAt(table, seat), other: nameAt(table, other) });
  moveHands(context, [seat, other], (receiver) => (receiver === seat ? other : seat));
  table.swapper = null;
  table.after = { kind: 'swap', seat };
  announceWhoActs(context);
}

/** Gives each receiver the hand of its giver. A hand that changes owner loses its call of UNO. */
function moveHands(
  { table, events }: EffectContext,
  receivers: readonly number[],
  giverOf: (receiver: number) => number,
): void {
  const oldOwners = table.players.map((_, seat) =>
    receivers.includes(seat) ? giverOf(seat) : seat,
  );
  table.hands = oldOwners.map((seat) => handSizeAt(table, seat));
  table.known = oldOwners.map((seat) => knownCardsAt(table, seat));
  table.called = table.called.filter((seat) => !receivers.includes(seat));
  table.catchable = receivers.filter((seat) => handSizeAt(table, seat) === 1);
  for (const seat of receivers)
    events?.push({ kind: 'received', player: nameAt(table, seat), cards: handSizeAt(table, seat) });
}
