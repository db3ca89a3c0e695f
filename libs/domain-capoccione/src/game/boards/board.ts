/** One of the colours of a board. */
export interface Colour {
  /** One upper-case letter or digit, in any script. Split a sequence with `[...sequence]`. */
  readonly initial: string;
  readonly name: string;
}

/** The board that a game is played on, as plain data. `defineBoard` makes and checks one. */
export interface Board {
  /** The length of a sequence, from 2 to 6. */
  readonly pegs: number;
  /** From 2 to 10 colours. */
  readonly colours: readonly Colour[];
  /** Whether a secret or a bet may use a colour twice. */
  readonly repeats: boolean;
  /** The number of the wrong bet that ends the game, from 1 to 100. Null means no limit. */
  readonly maxBets: number | null;
}

/** The colours of a board, for people: `R red, G green and B blue`, or `0, 1 and 2`. */
export function formatLegend({ colours }: Pick<Board, 'colours'>): string {
  const entries = colours.map(({ initial, name }) =>
    foldCase(name) === initial ? initial : `${initial} ${name}`,
  );
  return `${entries.slice(0, -1).join(', ')} and ${entries.at(-1)}`;
}

/** Gives the same upper-case text for all ways to write a word, such as `Weiß` and `WEISS`. */
export const foldCase = (text: string): string => text.toLowerCase().toUpperCase().normalize();

export const areSameColours = (a: readonly Colour[], b: readonly Colour[]): boolean =>
  a.length === b.length &&
  a.every(({ initial, name }, i) => initial === b[i]!.initial && isSameName(name, b[i]!.name));

const isSameName = (a: string, b: string): boolean => a === b || foldCase(a) === foldCase(b);

export const isSameBoard = (a: Board, b: Board): boolean =>
  a.pegs === b.pegs &&
  a.repeats === b.repeats &&
  a.maxBets === b.maxBets &&
  areSameColours(a.colours, b.colours);
