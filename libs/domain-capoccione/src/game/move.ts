import type { Board } from './boards/board.js';
import { parseSequence } from './sequence.js';

/** What Ignaro does next. `line` is the number of its line, if the input has lines. */
export type Move = { readonly line?: number } & (
  | { readonly kind: 'bet'; readonly sequence: string }
  | { readonly kind: 'surrender' }
  | { readonly kind: 'hint' }
  | { readonly kind: 'unreadable'; readonly message: string }
);

/** Reads a typed line. A line that is not a command is a bet, which the game may still refuse. */
export function parseMove(text: string): Move {
  const words = text.replace(/[\s,;"\u200b]+/g, ' ').trim();
  if (/^(arrenditi|surrender)$/i.test(words)) return { kind: 'surrender' };
  if (/^(aiuto|hint)$/i.test(words)) return { kind: 'hint' };
  return { kind: 'bet', sequence: words.replace(/^scommetti ?/i, '') };
}

/**
 * Works like `parseMove`, but a command that is also a valid sequence on this board is a bet. For
 * example, `hint` is a bet on a board of four pegs with the colours H, I, N and T.
 */
export function parseMoveOnBoard(text: string, board: Board): Move {
  const move = parseMove(text);
  const isAlsoSequence = move.kind !== 'bet' && parseSequence(text, board).ok;
  return isAlsoSequence ? { kind: 'bet', sequence: text } : move;
}
