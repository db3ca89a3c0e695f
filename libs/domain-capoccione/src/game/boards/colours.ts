// Turns a user's choice of colours into colours with initials.
import { ok, quote, refuse, type Result } from '../../result.js';
import { foldCase, type Colour } from './board.js';
import { spellingOf } from './colour-reader.js';

/**
 * A number of default colours (`6`), one colour for each character (`'012345'`), names
 * (`'red,blue'` or `['red', 'blue']`), or the colours of an existing board.
 */
export type ColourChoice = number | string | readonly string[] | readonly Colour[];

/** The colours of a board that is given only their number, in the order in which they are taken. */
export const DEFAULT_COLOURS: readonly Colour[] = [
  { initial: 'R', name: 'red' },
  { initial: 'G', name: 'green' },
  { initial: 'B', name: 'blue' },
  { initial: 'Y', name: 'yellow' },
  { initial: 'O', name: 'orange' },
  { initial: 'P', name: 'purple' },
  { initial: 'W', name: 'white' },
  { initial: 'K', name: 'black' },
  { initial: 'C', name: 'cyan' },
  { initial: 'M', name: 'magenta' },
];

const MIN_COLOURS = 2;
const MAX_COLOURS = 10;
const MAX_NAME_LENGTH = 30;

/** `\p{M}` is an accent or a vowel sign. Persian and Indic words also hold joiners. */
const NAME = /^[\p{L}\p{M}\p{N}\p{Join_Control} '’-]+$/u;
const INITIAL = /^[\p{L}\p{N}]$/u;
/** `01` is two colours, and not the number 1. */
const COUNT = /^[1-9]?\d$/;
const RUN_OF_CHARACTERS = /^[\p{L}\p{N}]+$/u;

export const badBoard = (cause: string): Result<never> => refuse('bad-board', cause);

/** The choice is checked at run time, because it can come from JSON. */
export function chooseColours(choice: unknown): Result<readonly Colour[]> {
  if (typeof choice === 'number') return firstDefaultColours(choice);
  if (typeof choice === 'string') return parseColours(choice.trim().normalize());
  if (Array.isArray(choice) && choice.every((entry) => typeof entry === 'string'))
    return fromNames(choice);
  if (Array.isArray(choice) && choice.every(isColour)) return fromColours(choice);
  return badBoard('colours must be a number, a run of letters or digits, or a list of names');
}

const isColour = (entry: Partial<Colour> | null): entry is Colour =>
  typeof entry?.initial === 'string' && typeof entry.name === 'string';

function parseColours(text: string): Result<readonly Colour[]> {
  if (COUNT.test(text)) return firstDefaultColours(Number(text));
  if (RUN_OF_CHARACTERS.test(text))
    return fromColours([...text].map(foldCase).map((initial) => ({ initial, name: initial })));
  // Spaces separate the names only if nothing else does, because a name may hold a space.
  const names = /[,;]/.test(text) ? text.split(/[,;]/) : (text.match(/\S+/g) ?? []);
  if (names.length === 1)
    return badBoard(
      `the colours ${quote(text)} must be letters or digits, or names with commas between them`,
    );
  return fromNames(names);
}

function checkCount(count: number): Result<number> {
  if (Number.isInteger(count) && count >= MIN_COLOURS && count <= MAX_COLOURS) return ok(count);
  return badBoard(`a board has from ${MIN_COLOURS} to ${MAX_COLOURS} colours, found ${count}`);
}

function firstDefaultColours(count: number): Result<readonly Colour[]> {
  const checked = checkCount(count);
  return checked.ok ? ok(DEFAULT_COLOURS.slice(0, count)) : checked;
}

/** Checks the names of a board's colours, and removes their extra spaces. */
function checkNames(typed: readonly string[]): Result<string[]> {
  const count = checkCount(typed.length);
  if (!count.ok) return count;
  const names = typed.map((name) => name.trim().replace(/\s+/g, ' ').normalize());
  for (const [index, name] of names.entries()) {
    if (name === '') return badBoard(`colour ${index + 1} has no name`);
    if ([...name].length > MAX_NAME_LENGTH)
      return badBoard(`the name ${quote(name)} is longer than ${MAX_NAME_LENGTH} characters`);
    if (!NAME.test(name)) {
      const allowed = 'letters, digits, spaces, hyphens and apostrophes';
      return badBoard(`the name ${quote(name)} may hold only ${allowed}`);
    }
    if (names.slice(0, index).map(spellingOf).includes(spellingOf(name)))
      return badBoard(`the colour ${quote(name)} is named twice`);
  }
  return ok(names);
}

const usualInitial = (name: string): string | undefined =>
  DEFAULT_COLOURS.find((colour) => foldCase(colour.name) === foldCase(name))?.initial;

/** Default colours take their usual initials. Each other name takes its first free letter. */
function fromNames(typed: readonly string[]): Result<readonly Colour[]> {
  const names = checkNames(typed);
  if (!names.ok) return names;
  const taken = new Set(names.value.map(usualInitial));
  const isFree = (letter: string): boolean => INITIAL.test(letter) && !taken.has(letter);
  const colours: Colour[] = [];
  for (const name of names.value) {
    const initial = usualInitial(name) ?? [...foldCase(name)].find(isFree);
    if (initial === undefined)
      return badBoard(`the name ${quote(name)} has no free letter to be its initial`);
    taken.add(initial);
    colours.push({ initial, name });
  }
  return ok(colours);
}

function fromColours(given: readonly Colour[]): Result<readonly Colour[]> {
  const names = checkNames(given.map(({ name }) => name));
  if (!names.ok) return names;
  const initials = given.map(({ initial }) => foldCase(initial));
  for (const [index, initial] of initials.entries()) {
    if (!INITIAL.test(initial))
      return badBoard(`the initial ${quote(initial)} is not one letter or digit`);
    if (initials.indexOf(initial) < index)
      return badBoard(`two colours have the initial ${quote(initial)}`);
  }
  return ok(names.value.map((name, i) => ({ initial: initials[i]!, name })));
}
