import { FOUR, lastStep, THREE, TWO } from '../../../test/notation.js';

it.each([
  [
    `${TWO} / 7 red${' / skip red Alice'.repeat(7)} / draw Zed`,
    'game-over',
    'the game is over: Alice has won',
  ],
  [
    `${THREE} / 7 red / 5 red Alcie`,
    'unknown-player',
    'Alcie is not at this table; did you mean Alice?',
  ],
  [
    `${THREE} / 7 red / draw Robin`,
    'unknown-player',
    'Robin is not at this table; the nearest name is Bob',
  ],
  [`${THREE} / 7 red / 5 red Bob`, 'not-your-turn', "it is Alice's turn, not Bob's"],
  [
    `${THREE} / 7 red / skip red Alice / draw Bob`,
    'not-your-turn',
    "it is Carol's turn: Alice's skip passed over Bob",
  ],
  [
    `${THREE} / +2 red / 5 red Alice`,
    'not-your-turn',
    "it is Bob's turn: the opening +2 made Alice draw and lose the turn",
  ],
  [
    `${THREE} / reverse red / 5 red Alice`,
    'not-your-turn',
    "it is Carol's turn: the opening reverse turned the order round",
  ],
  [
    `${FOUR} / 7 red / reverse red Alice / draw Bob`,
    'not-your-turn',
    "it is Dave's turn: Alice's reverse turned the order round",
  ],
  [
    `${THREE} / 7 red / 5 red Alice / 6 red Alice`,
    'not-your-turn',
    "it is Bob's turn: Alice has just played",
  ],
  [
    `${THREE} / 7 red / draw Alice / 5 red Alice`,
    'not-your-turn',
    "it is Bob's turn: Alice's draw ended the turn; the rule play-drawn would allow it",
  ],
  [
    `${THREE} / reverse green / 2 blue Carol`,
    'no-match',
    '2 blue matches neither the colour nor the face of reverse green',
  ],
  [
    `${THREE} / joker red / 2 blue Alice`,
    'no-match',
    '2 blue matches neither the colour nor the face of joker red, on which red was called',
  ],
])('explains the fault in the last line (%#)', (text, code, message) => {
  expect(lastStep(text).fault).toMatchObject({ code, message });
});

it.each([
  [
    '+2 red / 5 red Alice',
    'penalty-pending',
    '2 cards are waiting: Alice must play another +2 or draw them',
  ],
  ['0 red / 0 red Alice', 'impossible-card', 'a deck holds only one 0 red, and it has been played'],
  [
    '+4 red / +4 red Alice / +4 red Bob / +4 red Alice / +4 blue Bob',
    'impossible-card',
    'a deck holds only 4 of +4, and they have been played',
  ],
])('explains the fault in %s, under stacking and single-deck', (text, code, message) => {
  const { fault } = lastStep(`${TWO} / ${text}`, ['stacking', 'single-deck']);
  expect(fault).toMatchObject({
    verdict: 'wrong card',
    code,
    message: expect.stringContaining(message),
  });
});

it.each([
  [`${THREE} / 7 red / draw Alice / 5 blue Alice`, []],
  [`${THREE} / 7 red / draw Alice / draw Alice`, ['draw-again']],
  [`${THREE} / 7 red / 5 red Alice / 5 red Alice`, ['doubles', 'jump-in']],
  [`${THREE} / 7 red / +2 red Alice / +2 blue Bob`, ['stacking']],
  [`${THREE} / 7 red / +2 red Alice / draw Bob`, ['stacking']],
  [`${THREE} / 7 red / +2 red Alice / 5 red Bob`, []],
  [`${TWO} / 7 red / reverse red Alice / 5 red Alice`, ['two-player-skip']],
  [`${TWO} / reverse red / 5 red Alice`, []],
])('names the rules that would allow the last move of %s', (text, allowedBy) => {
  expect(lastStep(text).fault.allowedBy).toEqual(allowedBy);
});
