// Converts between the game's sequences and the numbers that the solver uses for them.
import { COLOURS, type Sequence } from '../game/sequence.js';
import type { Code } from './solver/reply-table.js';

const INITIALS = COLOURS.map(({ initial }) => initial).join('');

export const toCode = (sequence: Sequence): Code =>
  [...sequence].reduce((code, initial) => code * INITIALS.length + INITIALS.indexOf(initial), 0);

export const toSequence = (code: Code, length: number): Sequence =>
  [...code.toString(INITIALS.length).padStart(length, '0')]
    .map((digit) => INITIALS[Number(digit)])
    .join('');
