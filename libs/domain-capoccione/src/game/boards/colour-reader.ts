import { foldCase, type Colour } from './board.js';

const SEPARATORS = /[\s,;"\u200b]+/;

/** A typed word that is not made of colours. */
export interface UnknownWord {
  readonly word: string;
  /** The characters of the word that belong to no colour, in upper case. */
  readonly strays: string;
}

/** Reads typed text as a list of initials. It knows the colours of one board. */
export class ColourReader {
  private readonly initials: ReadonlySet<string>;
  private readonly initialBySpelling = new Map<string, string>();
  private readonly anySpelling: RegExp;

  /** A colour that has several names is listed once for each name. */
  constructor(colours: readonly Colour[]) {
    this.initials = new Set(colours.map(({ initial }) => initial));
    for (const { initial, name } of colours) this.initialBySpelling.set(spellingOf(name), initial);
    for (const initial of this.initials) this.initialBySpelling.set(initial, initial);
    // The longest comes first, so that "green" is not read as a G and four unknown letters.
    const names = colours.map(({ name }) => foldCase(name)).sort((a, b) => b.length - a.length);
    // `defineBoard` allows no character in a name that is special in a regular expression.
    // A name with a space, such as "light blue", may also be typed without it.
    const patterns = names.map((name) => name.replaceAll(' ', ' ?'));
    this.anySpelling = new RegExp([...patterns, ...this.initials].join('|'), 'gu');
  }

  /** The characters of the text without its separators, if every one of them is an initial. */
  readInitials(text: string): string[] | undefined {
    const areInitials = (characters: string[]): boolean =>
      characters.every((character) => this.initials.has(character));
    // A stored sequence is taken as it is, because normalising it could join two of its letters.
    const stored = [...text];
    if (areInitials(stored)) return stored;
    const typed = [...foldCase(text.split(SEPARATORS).join(''))];
    return areInitials(typed) ? typed : undefined;
  }

  /** Reads any mixture of names and initials. */
  readNames(text: string): string[] | UnknownWord {
    const words = text.split(SEPARATORS);
    const initials: string[] = [];
    // Each colour that is found is removed from the text, but all spaces stay. What is left of a
    // word is therefore the characters that belong to no colour.
    const straysByWord = foldCase(words.join(' '))
      .replace(this.anySpelling, (spelling) => {
        initials.push(this.initialBySpelling.get(spelling.replaceAll(' ', ''))!);
        return spelling.replace(/[^ ]/g, '');
      })
      .split(' ');
    const index = straysByWord.findIndex((strays) => strays !== '');
    return index < 0 ? initials : { word: words[index]!, strays: straysByWord[index]! };
  }
}

/** Two names with the same spelling cannot be told apart in a typed sequence. */
export const spellingOf = (name: string): string => foldCase(name).replaceAll(' ', '');
