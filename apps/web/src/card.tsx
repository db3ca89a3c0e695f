import type { VNode } from 'preact';

const SYMBOLS: Record<string, string> = { skip: '⊘', reverse: '⇄', joker: '★' };

interface Props {
  /** The card as a log writes it, such as "7 red". Without it, the back of a card is drawn. */
  card?: string;
}

/** An Uno card. Its colour is also written as a word, for people who cannot tell colours apart. */
export function CardImage({ card }: Props): VNode {
  const [face, colour = 'wild'] = card?.split(' ') ?? [];
  const sign = face && (SYMBOLS[face] ?? face);
  return (
    <span
      class="card"
      role="img"
      aria-label={card ?? 'a card from the pile'}
      data-colour={card ? colour : 'back'}
      data-face={face}
      data-sign={sign}
    >
      <b>{sign}</b>
      <small>{card && colour}</small>
    </span>
  );
}

/** A row of small cards. */
export function CardRow({ cards }: { cards: readonly string[] }): VNode {
  return (
    <span class="cards">
      {cards.map((card) => (
        <CardImage card={card} />
      ))}
    </span>
  );
}
