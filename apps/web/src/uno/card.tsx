import { formatCard, type Card, type Face } from '@arbitro/domain-uno';
import type { VNode } from 'preact';

const SYMBOLS: Partial<Record<Face, string>> = { skip: '⊘', reverse: '⇄', joker: '★' };

/** A card, or the back of one. Its colour is also written, for those who cannot see it. */
export function CardFace({ card }: { card: Card | undefined }): VNode {
  return (
    <span
      class="card"
      role="img"
      aria-label={card ? formatCard(card) : 'a card from the pile'}
      data-colour={card?.colour ?? 'back'}
      data-face={card?.face}
    >
      <b>{card && (SYMBOLS[card.face] ?? card.face)}</b>
      <small>{card?.colour}</small>
    </span>
  );
}
