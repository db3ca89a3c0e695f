// The ways in which people and programs spell a card: `7 red`, `red 7`, `R7`,
// `wild draw four blue`, `g-draw_2`, `RED_SKIP`, `red five`, `GS`.
// Every function here expects text in lower case, with one space between words.
import { cardOf, COLOURS, FACES, type Card, type Colour, type Face } from '../game/card.js';

/** The names that Uno's own rule sheet uses, and their variants. */
const OTHER_FACE_NAMES: Readonly<Record<string, Face>> = {
  wild: 'joker',
  'draw two': '+2',
  'draw 2': '+2',
  'draw four': '+4',
  'draw 4': '+4',
  'wild draw four': '+4',
  'wild draw 4': '+4',
  'wild +4': '+4',
};

/** What may stand between the words of such a name. */
const WORD_SEPARATORS = [' ', '-', '_', ''];

const NUMBER_WORDS = 'zero one two three four five six seven eight nine'.split(' ');

/** A face's initial is accepted only next to a colour's initial, as in `gs`. */
const FACE_BY_INITIAL = new Map<string, Face>([
  ['s', 'skip'],
  ['r', 'reverse'],
]);

/** Every way to join some words: `draw two`, `draw-two`, `draw_two` and `drawtwo`. */
function joinInEveryWay([first, ...rest]: readonly string[]): string[] {
  if (rest.length === 0) return [first!];
  return joinInEveryWay(rest).flatMap((end) =>
    WORD_SEPARATORS.map((separator) => first + separator + end),
  );
}

const FACE_BY_SPELLING = new Map<string, Face>([
  ...FACES.map((face) => [face, face] as const),
  ...NUMBER_WORDS.map((word, digit) => [word, FACES[digit]!] as const),
  ...Object.entries(OTHER_FACE_NAMES).flatMap(([name, face]) =>
    joinInEveryWay(name.split(' ')).map((spelling) => [spelling, face] as const),
  ),
]);

// A space may separate a colour's name from the face. A colour's initial must be in the same word.
const COLOUR_FIRST =
  /^(?:(?<colourName>red|green|blue|yellow)[-_ ]?|(?<colourInitial>[rgby])[-_]?)(?<faceText>.+)$/;
const COLOUR_LAST =
  /^(?<faceText>.+?)(?:[-_ ]?(?<colourName>red|green|blue|yellow)|[-_]?(?<colourInitial>[rgby]))$/;

export const lookUpFace = (text: string): Face | undefined => FACE_BY_SPELLING.get(text);

export const lookUpColour = (text: string): Colour | undefined =>
  COLOURS.find((colour) => colour === text);

export const lookUpCard = (text: string): Card | undefined =>
  matchCard(COLOUR_LAST, text) ?? matchCard(COLOUR_FIRST, text);

function matchCard(pattern: RegExp, text: string): Card | undefined {
  const { faceText, colourName, colourInitial } = pattern.exec(text)?.groups ?? {};
  if (faceText === undefined) return undefined;
  const faceFromInitial = colourInitial ? FACE_BY_INITIAL.get(faceText) : undefined;
  const face = faceFromInitial ?? lookUpFace(faceText);
  const colour = COLOURS.find((name) => name === colourName || name[0] === colourInitial)!;
  return face && cardOf(face, colour);
}
