import { formatCard, type Card, type HeldCard } from './card.js';

/** A player lays a card, or draws: all that the kata's log holds. */
export type Move =
  | { readonly kind: 'play'; readonly player: string; readonly card: Card }
  | { readonly kind: 'draw'; readonly player: string };

/** Any line of a log after its opening card. Later releases may add kinds. */
export type Action =
  | Move
  | { readonly kind: 'hand'; readonly player: string; readonly cards: readonly HeldCard[] }
  | { readonly kind: 'uno'; readonly player: string }
  | { readonly kind: 'caught'; readonly player: string }
  | { readonly kind: 'challenge'; readonly player: string; readonly outcome: 'won' | 'lost' }
  | { readonly kind: 'pass'; readonly player: string }
  | { readonly kind: 'swap'; readonly player: string; readonly other: string }
  | { readonly kind: 'round'; readonly player: string; readonly card: Card };

export type ActionOf<Kind extends Action['kind']> = Extract<Action, { kind: Kind }>;

export const isMove = (action: Action): action is Move =>
  action.kind === 'play' || action.kind === 'draw';

/** Writes an action as a log does: `5 red Ada`, `challenge Ben won`, `hand Ada 3 red, joker`. */
export function formatAction(action: Action): string {
  if (action.kind === 'play') return `${formatCard(action.card)} ${action.player}`;
  const start = `${action.kind} ${action.player}`;
  switch (action.kind) {
    case 'hand':
      return action.cards.length === 0 ? start : `${start} ${action.cards.join(', ')}`;
    case 'challenge':
      return `${start} ${action.outcome}`;
    case 'swap':
      return `${start} ${action.other}`;
    case 'round':
      return `${start} ${formatCard(action.card)}`;
    default:
      return start;
  }
}
