// What shows, moves and scores whole hands.
import { pointsOf, type HeldCard } from '../card.js';
import { beyond, bluffOf, isAllKnown, knownAt, withKnown } from '../hands.js';
import { handAt, hasJustDrawn, nameAt, scoreAt, seatAfter } from '../table.js';
import { sayWhoPlays, type Turn } from './turn.js';

export function scoreIfKnown({ table, events }: Turn): void {
  const { winner, players, match } = table;
  if (winner === null || !players.every((_, seat) => isAllKnown(table, seat))) return;
  const player = nameAt(table, winner);
  const points = table.known.flat().reduce((sum, card) => sum + pointsOf(card), 0);
  const total = scoreAt(table, winner) + points;
  const scores = players.map((_, seat) => (seat === winner ? total : scoreAt(table, seat)));
  table.match = { ...match, scores, winner: total >= match.target ? winner : null };
  events.push({ kind: 'scored', player, points, total });
  if (table.match.winner !== null) events.push({ kind: 'match-won', player });
}

export function show(turn: Turn, seat: number, cards: readonly HeldCard[]): void {
  const { table, events } = turn;
  const { challenge } = table;
  const fresh = beyond(cards, knownAt(table, seat));
  table.known = withKnown(table, seat, cards);
  events.push({ kind: 'showed', player: nameAt(table, seat), hand: cards });

  if (fresh.length === 1 && hasJustDrawn(table, seat))
    table.after = { kind: 'draw', seat, card: fresh[0]! };
  // Whoever has looked at the cards has taken them.
  if (seat === challenge?.challenger && challenge.dealt > 0) table.challenge = null;
  if (seat === challenge?.accused && challenge.isSameHand)
    table.challenge = { ...challenge, isBluff: bluffOf(table, seat, challenge.colour) };
  // A hand that shows nothing new was scored already, if the round was.
  if (fresh.length > 0) scoreIfKnown(turn);
}

/** Gives each of these seats the hand that another had. */
function moveHands({ table, events }: Turn, seats: number[], from: (seat: number) => number): void {
  const before = { ...table };
  const giver = (seat: number): number => (seats.includes(seat) ? from(seat) : seat);
  table.hands = table.players.map((_, seat) => handAt(before, giver(seat)));
  table.known = table.players.map((_, seat) => knownAt(before, giver(seat)));
  table.called = table.called.filter((seat) => !seats.includes(seat));
  table.catchable = seats.filter((seat) => handAt(table, seat) === 1);
  for (const seat of seats)
    events.push({ kind: 'received', player: nameAt(table, seat), cards: handAt(table, seat) });
}

export function rotateHands(turn: Turn): void {
  const { table, events } = turn;
  events.push({ kind: 'rotated' });
  const back = -table.direction as 1 | -1;
  moveHands(turn, [...table.players.keys()], (seat) => seatAfter(table, seat, back));
}

export function swap(turn: Turn, seat: number, other: number): void {
  const { table, events } = turn;
  events.push({ kind: 'swapped', player: nameAt(table, seat), other: nameAt(table, other) });
  moveHands(turn, [seat, other], (each) => (each === seat ? other : seat));
  table.swapper = null;
  table.after = { kind: 'swap', seat };
  sayWhoPlays(turn);
}
