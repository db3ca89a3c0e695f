import type { VNode } from 'preact';

const SYMBOLS: Record<string, string> = { skip: '⊘', reverse: '⇄', joker: '★' };

/** A card as a log writes it, or the back of one. Its colour is also written, for those who cannot see it. */
export function CardFace({ card }: { card?: string }): VNode {
  const [face, colour] = card?.split(' ') ?? [];
  const sign = face && (SYMBOLS[face] ?? face);
  return (
    <span
      class="card"
      role="img"
      aria-label={card ?? 'a card from the pile'}
      data-colour={colour ?? (card ? 'wild' : 'back')}
      data-face={face}
      data-sign={sign}
    >
      <b>{sign}</b>
      <small>{colour ?? (card && 'wild')}</small>
    </span>
  );
}

/** Some cards, small and side by side. */
export function Cards({ cards }: { cards: readonly string[] }): VNode {
  return (
    <span class="cards">
      {cards.map((card) => (
        <CardFace card={card} />
      ))}
    </span>
  );
}
