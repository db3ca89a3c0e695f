// What the expert expects from a 7 or a 0, under the rule that makes hands change owner.
import type { Face, HeldCard } from '../../game/card.js';
import type { BotInput } from '../bot-input.js';
import { CardCounts } from './card-counts.js';
import type { TurnOutcome } from './turn-outcome.js';

/** The bot cannot see the hand that it will receive, so it evaluates these ordinary cards instead. */
const TYPICAL_CARDS: readonly HeldCard[] = [
  '1 red',
  '2 green',
  '3 blue',
  '4 red',
  'skip yellow',
  '5 green',
  '6 blue',
];

/** How many 7s and 0s a hand holds. */
export const countExchangeCards = (hand: readonly HeldCard[]): number =>
  hand.filter((card) => card.startsWith('7 ') || card.startsWith('0 ')).length;

/** The outcome after the hands have moved. A face other than 7 or 0 leaves it unchanged. */
export function applyHandExchange(outcome: TurnOutcome, playedFace: Face): TurnOutcome {
  if (playedFace !== '7' && playedFace !== '0') return outcome;
  const { input } = outcome;
  const sizesBefore = outcome.handSizes.with(input.seat, outcome.hand.size);
  const handSizes =
    playedFace === '7'
      ? sizesAfterSwap(sizesBefore, input)
      : sizesAfterRotation(sizesBefore, input);
  return {
    ...outcome,
    handSizes,
    hand: typicalHandOf(handSizes[input.seat]!),
    isHandReplaced: true,
  };
}

/** After a 7, the bot swaps with the opponent who has the fewest cards. */
function sizesAfterSwap(sizes: readonly number[], { seat }: BotInput): number[] {
  const opponentSizes = sizes.with(seat, Infinity);
  const opponent = opponentSizes.indexOf(Math.min(...opponentSizes));
  return sizes.with(seat, sizes[opponent]!).with(opponent, sizes[seat]!);
}

/** After a 0, each seat gets the hand of the seat that plays before it. */
function sizesAfterRotation(sizes: readonly number[], { direction }: BotInput): number[] {
  return sizes.map((_, seat) => sizes[(seat - direction + sizes.length) % sizes.length]!);
}

function typicalHandOf(size: number): CardCounts {
  const cards = Array.from({ length: size }, (_, i) => TYPICAL_CARDS[i % TYPICAL_CARDS.length]!);
  return new CardCounts(cards);
}
