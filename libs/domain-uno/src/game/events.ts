import type { Card, HeldCard } from './card.js';

/** One thing that a legal move, or the opening card, did. `cards` is the hand's size afterwards. */
export type Change =
  | {
      readonly kind: 'played';
      readonly player: string;
      readonly card: Card;
      readonly cards: number;
    }
  | {
      readonly kind: 'drew';
      readonly player: string;
      readonly count: number;
      readonly cards: number;
    }
  | { readonly kind: 'reversed' }
  | { readonly kind: 'passed-over'; readonly player: string }
  | { readonly kind: 'penalty-waiting'; readonly count: number }
  | { readonly kind: 'turn'; readonly player: string }
  | { readonly kind: 'won'; readonly player: string };

/** One thing that happened, in the whole game. Later releases may add kinds. */
export type GameEvent =
  | Change
  /** A round began, with `card` turned up for `player`. */
  | { readonly kind: 'dealt'; readonly round: number; readonly player: string; readonly card: Card }
  | { readonly kind: 'showed'; readonly player: string; readonly hand: readonly HeldCard[] }
  | { readonly kind: 'called'; readonly player: string }
  /** Only the dealer knows `by`. */
  | { readonly kind: 'caught'; readonly player: string; readonly by?: string }
  | {
      readonly kind: 'challenged';
      readonly player: string;
      readonly accused: string;
      readonly outcome: 'won' | 'lost';
    }
  /** A challenger returned the cards of a bluff; none, if they were still waiting. */
  | {
      readonly kind: 'gave-back';
      readonly player: string;
      readonly count: number;
      readonly cards: number;
    }
  | { readonly kind: 'passed'; readonly player: string }
  | { readonly kind: 'swap-owed'; readonly player: string }
  | { readonly kind: 'swapped'; readonly player: string; readonly other: string }
  /** Every hand was passed on. */
  | { readonly kind: 'rotated' }
  /** A player got another's hand. */
  | { readonly kind: 'received'; readonly player: string; readonly cards: number }
  | {
      readonly kind: 'scored';
      readonly player: string;
      readonly points: number;
      readonly total: number;
    }
  | { readonly kind: 'match-won'; readonly player: string };

const CHANGES: Readonly<Record<Change['kind'], true>> = {
  played: true,
  drew: true,
  reversed: true,
  'passed-over': true,
  'penalty-waiting': true,
  turn: true,
  won: true,
};

export const isChange = (event: GameEvent): event is Change => event.kind in CHANGES;
