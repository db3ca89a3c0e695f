import type { Choice } from '../dealer/choice.js';
import type { Card, HeldCard } from '../game/card.js';

/**
 * What a built-in bot knows when it decides: the table as one seat sees it. Nothing here depends on
 * a hidden card. It is read from a view (view-bot-input.ts) or from the dealer (dealer-bot-input.ts).
 *
 * `C` is the type of the choices. The choices of a view also carry their text.
 */
export interface BotInput<C extends Choice = Choice> {
  /** The bot's own seat, as an index into `players`. */
  readonly seat: number;
  /** True if the dealer waits for this bot. If not, the bot may act out of turn or do nothing. */
  readonly isAwaited: boolean;
  /** Everything that the bot may do now. The choices that play a card come first. */
  readonly choices: readonly C[];
  readonly hand: readonly HeldCard[];
  /** The card that the bot has just drawn, or null. */
  readonly drawn: HeldCard | null;
  readonly players: readonly string[];
  readonly rules: readonly string[];
  /** Whether a `+4` may be challenged in this match. */
  readonly challenges: boolean;
  readonly top: Card;
  readonly direction: 1 | -1;
  /** How many penalty cards wait for the player whose turn it is. */
  readonly penalty: number;
  /** The cards that were played since the last shuffle. The last one is on top. */
  readonly discards: readonly HeldCard[];
  handSizeOf(seat: number): number;
  /**
   * How many of a seat's cards may have a colour, which is given as an index into `COLOURS`.
   * A player who draws is assumed to lack the top colour, so only their newer cards may have it.
   */
  mayHold(seat: number, colour: number): number;
}

/** Picks one of the input's choices. Out of turn, it may return undefined to do nothing. */
export type Strategy = <C extends Choice>(input: BotInput<C>) => C | undefined;

/** The first choice of this kind, or undefined if the bot has none. */
export const findChoice = <C extends Choice>(
  { choices }: BotInput<C>,
  kind: Choice['kind'],
): C | undefined => choices.find((choice) => choice.kind === kind);

/** The seat that is `offset` places after the bot in the order of play. -1 is the seat before it. */
export function seatAtOffset({ seat, players, direction }: BotInput, offset: number): number {
  const seatCount = players.length;
  return (((seat + offset * direction) % seatCount) + seatCount) % seatCount;
}

/** The choice to swap with the player who has the fewest cards, or undefined if no swap is due. */
export function swapForSmallestHand<C extends Choice>(input: BotInput<C>): C | undefined {
  let bestSwap: C | undefined;
  let smallestSize = Infinity;
  for (const choice of input.choices) {
    if (choice.kind !== 'swap') continue;
    const size = input.handSizeOf(input.players.indexOf(choice.other));
    if (size < smallestSize) {
      bestSwap = choice;
      smallestSize = size;
    }
  }
  return bestSwap;
}
