// What a player or a spectator may see of a match. view.ts builds it.
import type { Colour, HeldCard } from '../game/card.js';
import type { RuleSet } from '../game/rules/rule-set.js';
import type { Choice } from './choice.js';

/** What everyone sees of a player. */
export interface PlayerView {
  readonly name: string;
  readonly cards: number;
  readonly points: number;
  /** Whether the player has called UNO. */
  readonly called: boolean;
  /**
   * The largest number of cards of each colour that the player can hold, assuming that they draw
   * only when no card fits. It is worked out from play that everyone saw.
   */
  readonly mayHold?: Readonly<Record<Colour, number>>;
  /** The player's cards. They are shown only once the round is over. */
  readonly hand?: readonly HeldCard[];
}

/** A choice in a view. `action` is its text, which `takeAction` accepts and which a bot returns. */
export type ListedChoice = Choice & { readonly action: string };

/** The part of a view that only its own player sees. */
export interface OwnView {
  readonly name: string;
  /** The player's cards, sorted by colour and face. */
  readonly hand: readonly HeldCard[];
  /**
   * The card that the player has just drawn, while the dealer still waits for them. Otherwise null.
   */
  readonly drawn?: HeldCard | null;
  /** Everything that the player may do now, as text that `takeAction` accepts. */
  readonly actions: readonly string[];
  /** The same actions as data, in the same order. */
  readonly choices?: readonly ListedChoice[];
}

/**
 * A match as one player or a spectator may see it. This library always sets `pile`, `discards`,
 * `challenges`, `mayHold`, `you.drawn` and `you.choices`. A view that you build may leave them out.
 */
export interface MatchView {
  readonly status: 'playing' | 'round-over' | 'over';
  readonly rules: RuleSet;
  readonly round: number;
  /** The score that wins the match. */
  readonly points: number;
  /** The top card. A wild includes the colour that was called: `joker blue`. */
  readonly top: string;
  /** 1 means that play follows the order of `players`, and -1 that it goes the other way. */
  readonly direction: 1 | -1;
  /** The player whom the dealer waits for. */
  readonly turn: string | null;
  /** The number of penalty cards that wait for that player. */
  readonly penalty: number;
  /** How many cards are in the draw pile. */
  readonly pile?: number;
  /** The cards played since the last shuffle. The last one is the top card. */
  readonly discards?: readonly HeldCard[];
  /** Whether a `+4` may be challenged. */
  readonly challenges?: boolean;
  /** The winner of the round, or of the match once that is over. */
  readonly winner: string | null;
  readonly players: readonly PlayerView[];
  /** This is null in a spectator's view. */
  readonly you: OwnView | null;
  /**
   * Why the dealer has stopped, if house rules make it impossible to go on. Nobody can then act.
   */
  readonly stopped?: string;
}
