import fc from 'fast-check';
import { defineBoard } from '../src/index.js';
import { everySequence } from './notation.js';

export const initialsOf = ({ colours }) => colours.map(({ initial }) => initial);

/** Every sequence that a small board allows, in the order of its colours. */
export const secretsOf = (board) =>
  everySequence(board.pegs, initialsOf(board)).filter(
    (sequence) => board.repeats || new Set(sequence).size === board.pegs,
  );

const letterOf = (letters) => fc.constantFrom(...letters);
const anyName = fc.oneof(
  // With few letters, names often begin one another, or spell a run of initials.
  fc.string({ unit: letterOf('abred1 '), minLength: 1, maxLength: 4 }),
  // Letters whose case or normal form is unusual, and letters outside the basic plane.
  fc.string({ unit: letterOf('éßẞςıİǆŉ赤𠮷𐐨\u1100\u1161e\u0301'), minLength: 1, maxLength: 3 }),
  fc.constantFrom('red', 'Black', 'blue', 'rosso', 'light blue', 'लाल', 'أحمر', 'синий'),
);

/** Any valid board, up to a size, with colours that are hard to tell apart. */
export const anyBoard = ({ maxPegs = 6, maxColours = 10 } = {}) =>
  fc
    .record({
      pegs: fc.integer({ min: 2, max: maxPegs }),
      colours: fc.oneof(
        { arbitrary: fc.integer({ min: 2, max: maxColours }), weight: 1 },
        { arbitrary: fc.uniqueArray(anyName, { minLength: 2, maxLength: maxColours }), weight: 6 },
      ),
      repeats: fc.boolean(),
      maxBets: fc.option(fc.integer({ min: 1, max: 100 })),
    })
    .map((options) => defineBoard(options).value)
    .filter(Boolean);

function anySequenceOn(board) {
  const length = { minLength: board.pegs, maxLength: board.pegs };
  const pegs = board.repeats
    ? fc.array(letterOf(initialsOf(board)), length)
    : fc.shuffledSubarray(initialsOf(board), length);
  return pegs.map((initials) => initials.join(''));
}

/** A board, with a secret and some bets that it allows. */
export const anyPosition = (size) =>
  anyBoard(size).chain((board) =>
    fc.record({
      board: fc.constant(board),
      secret: anySequenceOn(board),
      bets: fc.array(anySequenceOn(board), { minLength: 1, maxLength: 5 }),
    }),
  );
