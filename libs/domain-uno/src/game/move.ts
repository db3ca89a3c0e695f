import { formatCard, type Card } from './card.js';

/** A player lays a card, or draws. */
export type Move =
  | { readonly kind: 'play'; readonly player: string; readonly card: Card }
  | { readonly kind: 'draw'; readonly player: string };

/** Writes a move as a log does: `5 red Alice` or `draw Bob`. */
export const formatMove = (move: Move): string =>
  `${move.kind === 'draw' ? 'draw' : formatCard(move.card)} ${move.player}`;
