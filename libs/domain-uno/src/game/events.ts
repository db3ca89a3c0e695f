import type { Card, HeldCard } from './card.js';

/**
 * One thing that a legal move or the opening card did, in the kata's game.
 * `cards` is the size of the player's hand afterwards.
 */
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

/** One thing that happened in a match. Later releases may add kinds. */
export type GameEvent =
  | Change
  /** A round began. `card` is the opening card, and `player` is the first player. */
  | { readonly kind: 'dealt'; readonly round: number; readonly player: string; readonly card: Card }
  | { readonly kind: 'showed'; readonly player: string; readonly hand: readonly HeldCard[] }
  | { readonly kind: 'called'; readonly player: string }
  /**
   * `by` is the player who made the catch. Only the dealer knows that, since a log does not say.
   */
  | { readonly kind: 'caught'; readonly player: string; readonly by?: string }
  | {
      readonly kind: 'challenged';
      readonly player: string;
      readonly accused: string;
      readonly outcome: 'won' | 'lost';
    }
  /**
   * A player won a challenge and returned the cards. `count` is 0 if they had not been drawn yet.
   */
  | {
      readonly kind: 'gave-back';
      readonly player: string;
      readonly count: number;
      readonly cards: number;
    }
  | { readonly kind: 'passed'; readonly player: string }
  | { readonly kind: 'swap-owed'; readonly player: string }
  | { readonly kind: 'swapped'; readonly player: string; readonly other: string }
  /** Every player passed their hand to the next. */
  | { readonly kind: 'rotated' }
  /** A player received another player's hand. */
  | { readonly kind: 'received'; readonly player: string; readonly cards: number }
  | {
      readonly kind: 'scored';
      readonly player: string;
      readonly points: number;
      readonly total: number;
    }
  | { readonly kind: 'match-won'; readonly player: string }
  /** A new player joined between two rounds, and is dealt in from the next one. */
  | { readonly kind: 'joined'; readonly player: string };

const CHANGE_KINDS: Readonly<Record<Change['kind'], true>> = {
  played: true,
  drew: true,
  reversed: true,
  'passed-over': true,
  'penalty-waiting': true,
  turn: true,
  won: true,
};

export const isChange = (event: GameEvent): event is Change => event.kind in CHANGE_KINDS;
