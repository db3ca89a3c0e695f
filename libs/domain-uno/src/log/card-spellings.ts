// Cards as people and programs write them: `7 red`, `red 7`, `R7`, `wild draw four blue`, `g-draw_2`,
// `RED_SKIP`, `red five`, `GS`.
import { cardOf, COLOURS, FACES, type Card, type Colour, type Face } from '../game/card.js';

/** The printed names, word by word. A space, `-`, `_` or nothing may part the words. */
const PRINTED: readonly (readonly [Face, string])[] = [
  ['joker', 'wild'],
  ['+2', 'draw two'],
  ['+2', 'draw 2'],
  ['+4', 'draw four'],
  ['+4', 'draw 4'],
  ['+4', 'wild draw four'],
  ['+4', 'wild draw 4'],
  ['+4', 'wild +4'],
];

const NUMBER_WORDS = 'zero one two three four five six seven eight nine'.split(' ');

/** These stand only beside a colour's initial. */
const FACE_INITIALS: Readonly<Record<string, Face>> = { s: 'skip', r: 'reverse' };

function joinings([first, ...rest]: readonly string[]): string[] {
  if (rest.length === 0) return [first!];
  return joinings(rest).flatMap((end) => [' ', '-', '_', ''].map((gap) => first + gap + end));
}

const FACE_SPELLINGS = new Map<string, Face>([
  ...FACES.map((face) => [face, face] as const),
  ...NUMBER_WORDS.map((word, digit) => [word, FACES[digit]!] as const),
  ...PRINTED.flatMap(([face, name]) => joinings(name.split(' ')).map((it) => [it, face] as const)),
]);

/** A colour's name may stand apart from the face. Its initial must be joined to it. */
const COLOUR_FIRST =
  /^(?:(?<name>red|green|blue|yellow)[-_ ]?|(?<initial>[rgby])[-_]?)(?<face>.+)$/;
const COLOUR_LAST =
  /^(?<face>.+?)(?:[-_ ]?(?<name>red|green|blue|yellow)|[-_]?(?<initial>[rgby]))$/;

// Each of these takes lower case, with one space between words.

export const faceSpelt = (text: string): Face | undefined => FACE_SPELLINGS.get(text);

export const colourSpelt = (text: string): Colour | undefined =>
  COLOURS.find((colour) => colour === text);

function cardBy(pattern: RegExp, text: string): Card | undefined {
  const { face: spelt = '', name, initial } = pattern.exec(text)?.groups ?? {};
  const face =
    initial && spelt.length === 1 ? (FACE_INITIALS[spelt] ?? faceSpelt(spelt)) : faceSpelt(spelt);
  return (
    face &&
    cardOf(
      face,
      COLOURS.find((each) => each === name || each[0] === initial)!,
    )
  );
}

export const cardSpelt = (text: string): Card | undefined =>
  cardBy(COLOUR_LAST, text) ?? cardBy(COLOUR_FIRST, text);
