// What a stored room must hold. Fields that a later release has added are let be.
import { COLOURS, FACES, isHeldCard } from '../game/card.js';
import type { Room } from './room-state.js';

type Test = (value: unknown) => boolean;

const text: Test = (value) => typeof value === 'string';
const flag: Test = (value) => typeof value === 'boolean';
const number: Test = Number.isFinite;
const heldCard: Test = (value) => isHeldCard(value as string);
const oneOf =
  (...values: readonly unknown[]): Test =>
  (value) =>
    values.includes(value);
const orNull =
  (test: Test): Test =>
  (value) =>
    value === null || test(value);
const optional =
  (test: Test): Test =>
  (value) =>
    value === undefined || test(value);
const listOf =
  (test: Test, length?: number): Test =>
  (value) =>
    Array.isArray(value) && value.every(test) && value.length === (length ?? value.length);
const record =
  (fields: Record<string, Test>): Test =>
  (value) =>
    typeof value === 'object' &&
    value !== null &&
    Object.entries(fields).every(([key, test]) => test((value as Record<string, unknown>)[key]));

const card = record({ face: oneOf(...FACES), colour: oneOf(...COLOURS) });

function matchAmong(names: readonly string[]): Test {
  const seat = oneOf(...names.keys());
  const table = record({
    rules: listOf(text),
    players: (value) => JSON.stringify(value) === JSON.stringify(names),
    hands: listOf(number, names.length),
    top: card,
    direction: oneOf(1, -1),
    turn: seat,
    winner: orNull(seat),
    penalty: number,
    drawPile: number,
    discards: listOf(card),
    last: record({ seat: orNull(seat), kind: text, passedOver: orNull(seat), drawn: number }),
    after: record({ kind: text, seat: orNull(seat) }),
    known: listOf(listOf(heldCard), names.length),
    called: listOf(seat),
    catchable: listOf(seat),
    challenge: orNull(record({ accused: seat, challenger: seat, dealt: number })),
    swapper: orNull(seat),
    match: record({
      handSize: number,
      target: number,
      round: number,
      scores: listOf(number, names.length),
      winner: orNull(seat),
    }),
  });
  const cards = listOf(heldCard);
  const rest = { answering: orNull(seat), challenges: flag, calls: flag };
  const clues = optional(listOf(number, names.length * COLOURS.length));
  return record({ table, pile: cards, discards: cards, clues, ...rest });
}

const allButTheMatch = record({
  id: text,
  options: record({
    rules: listOf(text),
    cards: number,
    points: number,
    challenges: flag,
    calls: flag,
    level: optional(text),
    clock: optional(number),
    rounds: optional(number),
  }),
  pace: number,
  seats: listOf(
    record({
      name: text,
      tokenHash: orNull(text),
      bot: flag,
      level: optional(text),
      misses: optional(number),
    }),
  ),
  news: listOf(record({ id: number, text, event: optional(record({ kind: text })) })),
  due: orNull(record({ player: text, action: text, at: number })),
  waitingSince: number,
  lines: number,
  linesBeforeRound: number,
  rematch: orNull(text),
  ended: optional(record({ winner: orNull(text) })),
});

/** Whether what a store has read is a whole room, so that it can tell a damaged one. */
export function isRoom(value: unknown): value is Room {
  if (!allButTheMatch(value)) return false;
  const { seats, match } = value as Room;
  if (match === null) return true;
  if (!matchAmong(seats.map(({ name }) => name))(match)) return false;
  return match.answering === null || match.table.challenge !== null;
}
