// The cases that every exam has, whatever its seed. case-notation.ts explains how they are written.
import { AFTER_REVERSE, type TopicName } from './topics.js';

/** A run of legal moves, to empty a hand. */
const redNumbers = (count: number): string =>
  Array.from({ length: count }, (_, i) => `${1 + (i % 9)} red`).join(', ');

export const FIXED_CASES: Record<TopicName, readonly string[]> = {
  start: ['2, 7 red', '4, 0 blue', '10, 3 green'],
  numbers: [
    '2, 7 red, 5 red',
    '3, 7 red, 7 blue, 1 blue, 1 green, 1 green',
    '4, 0 red, 0 blue, 2 blue, 2 yellow, 4 yellow, 4 red, 6 red, 9 red, 8 red, 3 red',
  ],
  draw: [
    '2, 7 red, draw',
    '3, 7 red, 5 red, draw, 5 blue, draw, 1 blue',
    '2, 7 red, draw, draw, draw, draw, draw, draw, 7 green',
  ],
  skip: [
    '3, 7 red, skip red',
    '4, 7 red, 5 red, 1 red, skip red, skip blue, 3 blue',
    '3, 7 red, 5 red, 1 red, skip red, 3 red, 8 red',
    '2, 7 red, skip red, 5 red',
  ],
  reverse: [
    '3, 7 red, reverse red',
    '4, 7 red, 5 red, reverse red, 1 red, 3 red, 8 red',
    '4, 7 red, reverse red, reverse blue, 5 blue, 1 blue',
  ],
  '+2': [
    '3, 7 red, +2 red',
    '4, 7 red, 5 red, 1 red, 3 red, +2 red, +2 blue, 8 blue, 5 blue',
    '2, 7 red, +2 red, 5 red, 1 red',
  ],
  wilds: [
    '3, 7 red, joker blue, 5 blue',
    '3, 7 red, joker red, joker green, 1 green',
    '3, 7 red, joker blue, 7 red, 5 green, 5 blue',
  ],
  '+4': [
    '3, 7 red, +4 blue, 5 blue',
    '4, 7 red, 5 red, 1 red, 3 red, +4 red, +4 green, 8 green',
    '2, 7 red, +4 blue, 1 blue, +4 green, 5 blue',
  ],
  [AFTER_REVERSE]: [
    '5, 7 red, reverse red, skip red, 5 red',
    '4, 7 red, skip red, 3 red @-1, draw, reverse red, skip red, 1 red',
    '5, 7 red, reverse red, +2 red, 5 red, +2 red, +4 blue',
    '5, 7 red, +2 red, draw, +4 red, draw, reverse red, +4 blue, 5 blue',
    '4, 7 red, reverse red, draw, 5 red, joker blue, 5 blue, joker red, +4 green, joker blue',
  ],
  'wrong player': [
    '2, 7 red, 5 red @1',
    'Ann Anna JoAnn, 7 red, 5 red @1, 1 red @2, 5 red, 1 red @2, 3 red @1, 1 red, 3 red',
    'Adam Ada Max, 7 red, 7 blue @1, 5 red, 1 red',
    '3, 7 red, draw @1, 5 red, joker blue @1, 1 red',
    '4, 7 red, reverse red @1, skip red @2, +2 red @3, +4 blue @2, 5 red, 1 red, 3 red, 8 red',
  ],
  'wrong card': [
    '2, 7 red, 5 blue',
    'Fred Redmond Joke, 7 red, 5 blue, 5 green, 1 blue, 1 red, 3 blue, 1 green, 5 yellow, 3 green, 8 green',
    '3, 2 red, +2 blue, 5 red, 1 red',
    '3, 0 red, skip blue, reverse green, +2 yellow, 5 red, skip red, skip blue',
    '3, 6 red, 9 blue, 7 green, 5 yellow, 6 green',
    '3, 7 red, +2 red, 2 blue, skip blue, reverse green, 0 yellow, 5 red',
    '3, 7 red, +4 blue, 4 green, +2 green, 7 red, 5 blue',
  ],
  win: [
    `2, 7 red, ${redNumbers(13)}`,
    `3, 7 red, ${redNumbers(18)}, joker blue`,
    `2, 7 red, ${redNumbers(12)}, skip red`,
    `3, 7 red, ${redNumbers(18)}, reverse red`,
    `2, 7 red, draw, ${redNumbers(13)}`,
    `2, 7 red, draw, draw, ${redNumbers(15)}`,
  ],
  'after the win': [
    `2, 7 red, ${redNumbers(13)}, 8 red @1`,
    `2, 7 red, ${redNumbers(13)}, 8 red, 1 blue @1, draw @1, joker blue @1`,
  ],
  'action opener': [
    '4, skip red, 5 red',
    '4, reverse red, 5 red',
    '4, +2 red, 5 red',
    '4, joker red, 5 red',
    '4, +4 red, 5 red',
  ],
  'two-player reverse': ['2, 7 red, reverse red, 5 red'],
  'last card +2 or +4': [
    `2, 7 red, ${redNumbers(12)}, +2 red`,
    `2, 7 red, ${redNumbers(12)}, +4 blue`,
  ],
  double: ['3, 7 red, 5 red, 5 red @2, 1 red'],
  stranger: ['2, 7 red, 5 red @?, 5 red'],
  'card after a draw': ['3, 7 red, draw, 5 red @2, 1 red'],
  'wrong player and card': ['3, 7 red, 5 blue @1, 5 red'],
};
