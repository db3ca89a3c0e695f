import { log, TWO } from '../../test/notation.js';
import { COLOURS, FACES, formatAction, parseAction, replayMatch } from '../index.js';

const WORDS = 'zero one two three four five six seven eight nine'.split(' ');

function spellingsOf(face, colour) {
  const faces = face.length === 1 ? [face, WORDS[face]] : [face];
  const joined = faces.flatMap((it) =>
    ['-', '_', '', ' '].flatMap((gap) => [colour + gap + it, it + gap + colour]),
  );
  const initials = ['skip', 'reverse'].includes(face) ? [colour[0] + face[0]] : [];
  return [...joined, ...initials].flatMap((it) => [it, it.toUpperCase()]);
}

const plain = (line) => {
  const read = parseAction(line);
  return read.ok ? formatAction(read.value) : read.refusal.message;
};

it.each(FACES)('reads every spelling of %s wherever a card stands', (face) => {
  for (const colour of COLOURS) {
    const card = `${face} ${colour}`;
    const forms = [(it) => `${it} Ada`, (it) => `round Ada ${it}`];
    if (face !== 'joker' && face !== '+4') forms.push((it) => `hand Ada joker, ${it}, +4, ${it}`);
    for (const spelt of spellingsOf(face, colour)) {
      expect(forms.map((form) => plain(form(spelt)))).toEqual(forms.map((form) => form(card)));
      expect(replayMatch(log(`${TWO} / ${spelt}`)).steps[0].table.top).toEqual({ face, colour });
    }
  }
});

it.each([
  ['draw five', 'draw five'],
  ['draw GS', 'draw GS'],
  ['draw two-blue', 'draw two-blue'],
  ['wild red five', 'joker red five'],
  ['red 5 RR', '5 red RR'],
])('keeps %s for a player with such a name', (line, meaning) => {
  expect(plain(line)).toBe(meaning);
});

it.each([
  ['Ann red five', '5 red Ann'],
  ['Ann GS', 'skip green Ann'],
  ['Ann wild draw four blue', '+4 blue Ann'],
])('answers %s with the right order', (line, order) => {
  expect(plain(line)).toBe(`found "${line}", expected this order: "${order}"`);
});

it.each(['Ada / Ben / Jean-Luc', 'ada / ben / cleo', 'ADA / BEN / CLEO', 'Ada / Ben / 明'])(
  'still finds one name too many in %s',
  (names) => {
    expect(replayMatch(log(`2 players / ${names}`)).error.code).toBe('too-many-names');
  },
);

it.each(['purple-5', 'PS', 'gx', 'REDSKP', 'Bluefiv', 'purplefive', 'gren-skp', '??', 'red'])(
  'blames the opening card %s as such',
  (card) => {
    expect(replayMatch(log(`${TWO} / ${card}`)).error).toMatchObject({
      line: 4,
      code: expect.stringMatching(/bad-opening|unknown-face/),
    });
  },
);
