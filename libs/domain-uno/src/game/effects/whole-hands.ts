// What shows, moves and scores whole hands.
import { pointsOf, type HeldCard } from '../card.js';
import { cardsNotIn, holdsColour, isHandKnown, knownCardsAt, NO_CARDS } from '../known-cards.js';
import { handSizeAt, hasJustDrawn, nameAt, scoreAt, seatAfter } from '../position-queries.js';
import { announceWhoActs, type EffectContext } from './effect-context.js';

export function scoreIfKnown({ table, events }: EffectContext): void {
  const { winner, players, match } = table;
  if (winner === null || !players.every((_, seat) => isHandKnown(table, seat))) return;
  const player = nameAt(table, winner);
  let points = 0;
  for (const hand of table.known) for (const card of hand) points += pointsOf(card);
  const total = scoreAt(table, winner) + points;
  const scores = players.map((_, seat) => (seat === winner ? total : scoreAt(table, seat)));
  table.match = { ...match, scores, winner: total >= match.target ? winner : null };
  events?.push({ kind: 'scored', player, points, total });
  if (table.match.winner !== null) events?.push({ kind: 'match-won', player });
}

export function showHand(core: EffectContext, seat: number, cards: readonly HeldCard[]): void {
  const { table, events } = core;
  const { challenge } = table;
  const freshCount = cards.length - knownCardsAt(table, seat).length;
  if (freshCount === 1 && hasJustDrawn(table, seat))
    table.after = { kind: 'draw', seat, card: cardsNotIn(cards, knownCardsAt(table, seat))[0]! };
  if (table.known.length === 0) table.known = table.players.map(() => NO_CARDS);
  table.known[seat] = cards;
  events?.push({ kind: 'showed', player: nameAt(table, seat), hand: cards });

  // Whoever has looked at the cards has taken them.
  if (seat === challenge?.challenger && challenge.dealt > 0) table.challenge = null;
  if (seat === challenge?.accused && challenge.isSameHand)
    table.challenge = { ...challenge, isBluff: holdsColour(table, seat, challenge.colour) };
  // A hand that shows nothing new was scored already, if the round was.
  if (freshCount > 0) scoreIfKnown(core);
}

/** Gives each of these seats the hand that another had. */
function moveHands(
  { table, events }: EffectContext,
  seats: number[],
  from: (seat: number) => number,
): void {
  const before = { ...table };
  const giver = (seat: number): number => (seats.includes(seat) ? from(seat) : seat);
  table.hands = table.players.map((_, seat) => handSizeAt(before, giver(seat)));
  table.known = table.players.map((_, seat) => knownCardsAt(before, giver(seat)));
  table.called = table.called.filter((seat) => !seats.includes(seat));
  table.catchable = seats.filter((seat) => handSizeAt(table, seat) === 1);
  for (const seat of seats)
    events?.push({ kind: 'received', player: nameAt(table, seat), cards: handSizeAt(table, seat) });
}

export function rotateHands(core: EffectContext): void {
  const { table, events } = core;
  events?.push({ kind: 'rotated' });
  const back = -table.direction as 1 | -1;
  moveHands(core, [...table.players.keys()], (seat) => seatAfter(table, seat, back));
}

export function swapHands(core: EffectContext, seat: number, other: number): void {
  const { table, events } = core;
  events?.push({ kind: 'swapped', player: nameAt(table, seat), other: nameAt(table, other) });
  moveHands(core, [seat, other], (each) => (each === seat ? other : seat));
  table.swapper = null;
  table.after = { kind: 'swap', seat };
  announceWhoActs(core);
}
