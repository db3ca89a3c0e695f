// Limits on the expert's tactics, so that every round ends. Its weights were learned against bots
// that play a card whenever they can, and a table of experts could otherwise go on for ever.
// To "hold back" is to draw or pass although a card could be played.
import type { BotInput } from '../bot-input.js';
import { ruleTraitsOf } from '../rule-traits.js';
import type { FeatureWeights, Weights } from './evaluation.js';
import { countExchangeCards } from './hand-exchange.js';

const MAX_HAND_SIZE_TO_HOLD_BACK = 12;

/** A hand of at most this many cards is worth taking with a 7 or a 0. */
const SMALL_HAND_SIZE = 6;

/** With this many cards on the discard pile, the round has already been long. */
const DISCARDS_OF_A_LONG_ROUND = 30;

/** Rounds are longest when hands change owner and a single draw can also bring many cards. */
export function hasVeryLongRounds({ rules }: BotInput): boolean {
  const { handsChangeOwner, drawsUntilCardFits } = ruleTraitsOf(rules);
  return handsChangeOwner && drawsUntilCardFits;
}

/** Whether the expert may draw or pass although it could play a card. */
export function mayHoldBack(input: BotInput): boolean {
  const { hand, rules, players, discards } = input;
  if (hand.length > MAX_HAND_SIZE_TO_HOLD_BACK) return false;
  if (!ruleTraitsOf(rules).handsChangeOwner) return true;
  if (countExchangeCards(hand) > maxExchangeCardsInReserve(input)) return false;
  const isEarlyBetweenTwo = players.length === 2 && discards.length < DISCARDS_OF_A_LONG_ROUND;
  return isEarlyBetweenTwo || !hasVeryLongRounds(input);
}

/**
 * Without a limit, experts collect 7s and 0s, and each of them waits for the other to get ahead.
 * One such card in reserve is enough, or two if an opponent has a hand that is worth taking.
 */
function maxExchangeCardsInReserve(input: BotInput): number {
  const opponentHasSmallHand = input.players.some(
    (_, seat) => seat !== input.seat && input.handSizeOf(seat) <= SMALL_HAND_SIZE,
  );
  return opponentHasSmallHand ? 2 : 1;
}

const IGNORED: FeatureWeights = [0, 0, 0];

/**
 * The same weights, but with no reward for a colour that makes an opponent draw. In very long
 * rounds of three or more players, that tactic delays the end and wins no more rounds.
 */
export const withoutColourBlocking = (weights: Weights): Weights => ({
  ...weights,
  unseenCardsOfTopColour: IGNORED,
  nextPlayerMustDraw: IGNORED,
  nextPlayerLacksTopColourThatBotHolds: IGNORED,
  leadersLackTopColour: IGNORED,
});
