import type { Choice } from '../../dealer/choice.js';
import { COLOURS, FACES } from '../../game/card.js';
import { seatAtOffset, type BotInput } from '../bot-input.js';
import { ruleTraitsOf, type RuleTraits } from '../rule-traits.js';
import { CardCounts } from './card-counts.js';
import { HiddenCardOdds } from './hidden-card-odds.js';

/** The table as the bot expects it to be after one way of playing its turn. */
export interface TurnOutcome {
  // These three describe the table before the turn, and all outcomes of a search share them.
  readonly input: BotInput;
  readonly odds: HiddenCardOdds;
  readonly traits: RuleTraits;

  /** The kind of choice that ends the turn. */
  readonly lastAction: Choice['kind'];
  /** The cards that the bot still holds, without those that it draws. */
  readonly hand: CardCounts;
  /** How many cards the bot draws. It cannot know which cards they will be. */
  readonly cardsDrawn: number;
  /** True if the bot gets an opponent's hand. `hand` is then only a guess. */
  readonly isHandReplaced: boolean;
  readonly topColour: number;
  readonly topFace: number;
  /** How many of the `+4`s that the bot plays would lose a challenge. */
  readonly bluffs: number;
  /** The opponent who plays next. */
  readonly nextSeat: number;
  /** How many penalty cards that opponent draws during this turn. */
  readonly cardsDealtToNext: number;
  /** 1 if the direction of play stays the same, and -1 if the bot reverses it. */
  readonly relativeDirection: 1 | -1;
  /** How many cards each opponent holds, by seat. For the bot's own seat, use `hand.size`. */
  readonly handSizes: readonly number[];
}

/** Where every search starts: the table as it is now, which is also the outcome of a pass. */
export function createStartingOutcome(input: BotInput): TurnOutcome {
  return {
    input,
    odds: new HiddenCardOdds(input),
    traits: ruleTraitsOf(input.rules),
    lastAction: 'pass',
    hand: new CardCounts(input.hand),
    cardsDrawn: 0,
    isHandReplaced: false,
    topColour: COLOURS.indexOf(input.top.colour),
    topFace: FACES.indexOf(input.top.face),
    bluffs: 0,
    nextSeat: seatAtOffset(input, 1),
    cardsDealtToNext: 0,
    relativeDirection: 1,
    handSizes: input.players.map((_, seat) => input.handSizeOf(seat)),
  };
}

/**
 * The outcome if the bot ends its turn with a choice that plays no card.
 * The fields are copied one by one, because `...before` takes longer than evaluating the outcome.
 */
export function endTurnWith(
  before: TurnOutcome,
  lastAction: Choice['kind'],
  cardsDrawn: number,
): TurnOutcome {
  return {
    input: before.input,
    odds: before.odds,
    traits: before.traits,
    lastAction,
    hand: before.hand,
    cardsDrawn,
    isHandReplaced: before.isHandReplaced,
    topColour: before.topColour,
    topFace: before.topFace,
    bluffs: before.bluffs,
    nextSeat: before.nextSeat,
    cardsDealtToNext: before.cardsDealtToNext,
    relativeDirection: before.relativeDirection,
    handSizes: before.handSizes,
  };
}
