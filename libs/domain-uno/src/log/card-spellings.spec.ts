import { log, TWO } from '../../test/notation.js';
import { COLOURS, FACES, formatAction, parseAction, replayMatch } from '../index.js';

const NUMBER_WORDS = 'zero one two three four five six seven eight nine'.split(' ');

function spellingsOf(face, colour) {
  const faceNames = face.length === 1 ? [face, NUMBER_WORDS[face]] : [face];
  const joined = faceNames.flatMap((name) =>
    ['-', '_', '', ' '].flatMap((separator) => [
      colour + separator + name,
      name + separator + colour,
    ]),
  );
  const initials = ['skip', 'reverse'].includes(face) ? [colour[0] + face[0]] : [];
  return [...joined, ...initials].flatMap((spelling) => [spelling, spelling.toUpperCase()]);
}

/** A line in its standard spelling, or else the reason why it cannot be read. */
function reformat(line) {
  const result = parseAction(line);
  return result.ok ? formatAction(result.value) : result.refusal.message;
}

it.each(FACES)('reads every spelling of %s, in every kind of line that has a card', (face) => {
  // A wild with a colour cannot be in a hand.
  const isWild = face === 'joker' || face === '+4';
  function linesWith(card) {
    const lines = [`${card} Ada`, `round Ada ${card}`];
    return isWild ? lines : [...lines, `hand Ada joker, ${card}, +4, ${card}`];
  }
  for (const colour of COLOURS) {
    for (const spelling of spellingsOf(face, colour)) {
      expect(linesWith(spelling).map(reformat)).toEqual(linesWith(`${face} ${colour}`));
      expect(replayMatch(log(`${TWO} / ${spelling}`)).steps[0].table.top).toEqual({ face, colour });
    }
  }
});

it.each([
  ['draw five', 'draw five'],
  ['draw GS', 'draw GS'],
  ['draw two-blue', 'draw two-blue'],
  ['wild red five', 'joker red five'],
  ['red 5 RR', '5 red RR'],
])(
  'reads the last word of %s as a name, although it looks like part of a card',
  (line, meaning) => {
    expect(reformat(line)).toBe(meaning);
  },
);

it.each([
  ['Ann red five', '5 red Ann'],
  ['Ann GS', 'skip green Ann'],
  ['Ann wild draw four blue', '+4 blue Ann'],
])('suggests the right order of words for %s', (line, order) => {
  expect(reformat(line)).toBe(`found "${line}", expected this order: "${order}"`);
});
