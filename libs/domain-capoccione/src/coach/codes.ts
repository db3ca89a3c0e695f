import type { Board } from '../game/boards/board.js';
import type { Sequence } from '../game/sequence.js';
import { CodeSpace, type Code } from './solver/code-space.js';

/** Converts between a board's sequences and the numbers that the solver uses for them. */
export class Codes {
  readonly space: CodeSpace;
  private readonly initials: readonly string[];

  constructor({ pegs, colours, repeats }: Board) {
    this.space = new CodeSpace({ pegs, colours: colours.length, repeats });
    this.initials = colours.map(({ initial }) => initial);
  }

  toCode(sequence: Sequence): Code {
    return this.space.codeOf([...sequence].map((initial) => this.initials.indexOf(initial)));
  }

  toSequence(code: Code): Sequence {
    return this.space
      .coloursOf(code)
      .map((colour) => this.initials[colour])
      .join('');
  }
}
