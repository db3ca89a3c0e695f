// The fields that a stored room must have. Other fields are allowed: a later release may add some.
import { COLOURS, FACES, isHeldCard } from '../game/card.js';
import { seatNamesOf } from './room-queries.js';
import type { Room } from './room-state.js';
import {
  arrayOf,
  isBoolean,
  isFiniteNumber,
  isString,
  nullable,
  objectWith,
  oneOf,
  optional,
  type TypeCheck,
} from './type-checks.js';

const isCardName: TypeCheck = (value) => isHeldCard(value as string);
const isPlayedCard = objectWith({ face: oneOf(...FACES), colour: oneOf(...COLOURS) });

/** Builds the check for a match between these players. */
function matchCheckFor(names: readonly string[]): TypeCheck {
  const isSeat = oneOf(...names.keys());
  const isPosition = objectWith({
    rules: arrayOf(isString),
    players: (value) => JSON.stringify(value) === JSON.stringify(names),
    hands: arrayOf(isFiniteNumber, names.length),
    top: isPlayedCard,
    direction: oneOf(1, -1),
    turn: isSeat,
    winner: nullable(isSeat),
    penalty: isFiniteNumber,
    drawPile: isFiniteNumber,
    discards: arrayOf(isPlayedCard),
    last: objectWith({
      seat: nullable(isSeat),
      kind: isString,
      passedOver: nullable(isSeat),
      drawn: isFiniteNumber,
    }),
    after: objectWith({ kind: isString, seat: nullable(isSeat) }),
    known: arrayOf(arrayOf(isCardName), names.length),
    called: arrayOf(isSeat),
    catchable: arrayOf(isSeat),
    challenge: nullable(objectWith({ accused: isSeat, challenger: isSeat, dealt: isFiniteNumber })),
    swapper: nullable(isSeat),
    match: objectWith({
      handSize: isFiniteNumber,
      target: isFiniteNumber,
      round: isFiniteNumber,
      scores: arrayOf(isFiniteNumber, names.length),
      winner: nullable(isSeat),
    }),
  });
  return objectWith({
    table: isPosition,
    pile: arrayOf(isCardName),
    discards: arrayOf(isCardName),
    clues: optional(arrayOf(isFiniteNumber, names.length * COLOURS.length)),
    firstSeat: optional(isSeat),
    answering: nullable(isSeat),
    challenges: isBoolean,
    calls: isBoolean,
  });
}

/** Checks every field except `match`, whose check depends on the seats. */
const hasRoomFields = objectWith({
  id: isString,
  options: objectWith({
    rules: arrayOf(isString),
    cards: isFiniteNumber,
    points: isFiniteNumber,
    challenges: isBoolean,
    calls: isBoolean,
    level: optional(isString),
    clock: optional(isFiniteNumber),
    rounds: optional(isFiniteNumber),
    latecomers: optional(isBoolean),
  }),
  pace: isFiniteNumber,
  seats: arrayOf(
    objectWith({
      name: isString,
      tokenHash: nullable(isString),
      bot: isBoolean,
      level: optional(isString),
      misses: optional(isFiniteNumber),
    }),
  ),
  queue: optional(arrayOf(objectWith({ name: isString, tokenHash: isString }))),
  news: arrayOf(
    objectWith({
      id: isFiniteNumber,
      text: isString,
      event: optional(objectWith({ kind: isString })),
    }),
  ),
  due: nullable(objectWith({ player: isString, action: isString, at: isFiniteNumber })),
  waitingSince: isFiniteNumber,
  cameBackAt: optional(isFiniteNumber),
  lines: isFiniteNumber,
  linesBeforeRound: isFiniteNumber,
  rematch: nullable(isString),
  ended: optional(objectWith({ winner: nullable(isString) })),
});

/** Checks that a value is a complete room. A store can use it to detect damaged data. */
export function isRoom(value: unknown): value is Room {
  if (!hasRoomFields(value)) return false;
  const room = value as Room;
  if (room.match === null) return true;
  const isMatch = matchCheckFor(seatNamesOf(room));
  if (!isMatch(room.match)) return false;
  // A player can only be answering a `+4` that can be challenged.
  return room.match.answering === null || room.match.table.challenge !== null;
}
