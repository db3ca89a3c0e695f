// The features: the numbers with which the expert describes the outcome of a turn. A feature does
// not say whether something is good or bad. Its weights say that.
import { COLOURS } from '../../game/card.js';
import { seatAtOffset } from '../bot-input.js';
import { FACE_INDEX, indexedCardOf, type CardCounts } from './card-counts.js';
import type { TurnOutcome } from './turn-outcome.js';

/**
 * A feature that answers a question is 1 for yes and 0 for no. A square root makes each further
 * card count for less than the one before it.
 */
export const FEATURES = {
  // The cards that stay in the hand. Each must still be played, but some are useful to have.
  numberCards: ({ hand }) => countNumberCards(hand),
  skips: ({ hand }) => hand.byFace[FACE_INDEX.skip]!,
  reverses: ({ hand }) => hand.byFace[FACE_INDEX.reverse]!,
  drawTwos: ({ hand }) => hand.byFace[FACE_INDEX.drawTwo]!,
  jokers: ({ hand }) => hand.byFace[FACE_INDEX.joker]!,
  drawFours: ({ hand }) => hand.byFace[FACE_INDEX.drawFour]!,
  hasWild: ({ hand }) => Number(hand.wilds > 0),
  canStackDrawTwo: ({ hand, traits }) =>
    Number(traits.penaltiesStack && hand.byFace[FACE_INDEX.drawTwo]! > 0),

  // The shape of the hand: how easy it is to play from, and whether it can go out in one turn.
  colourSpread: ({ hand }) => sumOverColours((colour) => Math.sqrt(hand.byColour[colour]!)),
  /** The bot can reach the top colour, and one more colour with each wild. */
  unreachableColours: ({ hand, topColour }) =>
    Math.max(countColoursHeld(hand) - hand.wilds - Number(hand.hasColour(topColour)), 0),
  coloursWithOnlyActionCards: ({ hand }) =>
    sumOverColours((colour) => Number(hand.hasColour(colour) && hand.numbersOf(colour) === 0)),
  repeatedFaces: ({ hand }) => hand.repeatedFaces,
  shareOfUnseenCardsMatched: ({ odds, hand }) => odds.unseenShareMatchedBy(hand),
  canGoOutIfColourStays: ({ hand, topColour }) =>
    Number(canGoOutInOneTurn(hand, Number(hand.hasColour(topColour)))),
  canGoOutOnAnyColour: ({ hand }) => Number(canGoOutInOneTurn(hand, 0)),

  // The colour that is left on top: whether the bot holds it, and whether its opponents do.
  cardsOfTopColour: ({ hand, topColour }) => Math.sqrt(hand.byColour[topColour]!),
  actionCardsOfTopColour: ({ hand, topColour }) => Math.min(hand.actionsByColour[topColour]!, 2),
  /** About 1 if the top colour is as common among the unseen cards as the other colours. */
  unseenCardsOfTopColour: ({ odds, topColour }) => odds.unseenShareOf(topColour) * COLOURS.length,
  nextPlayerMustDraw: ({ odds, nextSeat, cardsDealtToNext, topColour, topFace }) =>
    odds.chanceCannotPlay(nextSeat, cardsDealtToNext, topColour, topFace),
  nextPlayerLacksTopColourThatBotHolds: ({ odds, hand, nextSeat, topColour }) =>
    odds.chanceLacksColour(nextSeat, topColour) * Number(hand.hasColour(topColour)),
  leadersLackTopColour: (outcome) =>
    sumOverOpponents(
      outcome,
      (seat) => outcome.odds.chanceLacksColour(seat, outcome.topColour) * threatOf(outcome, seat),
    ),
  cardsInColoursThatNextPlayerLacks: ({ odds, nextSeat, hand }) =>
    sumOverColours(
      (colour) => odds.chanceLacksColour(nextSeat, colour) * Math.sqrt(hand.byColour[colour]!),
    ),

  // The opponents: how close they are to going out, and where the most dangerous ones sit.
  totalThreat: (outcome) => totalThreatOf(outcome),
  threatOfNextPlayer: (outcome) => threatAboveAverage(outcome, outcome.nextSeat),
  /** This neighbour is also the next player, unless the bot's card skips them. */
  threatOfNeighbourAfter: (outcome) =>
    threatAboveAverage(outcome, seatAtOffset(outcome.input, outcome.relativeDirection)),
  threatOfNeighbourBefore: (outcome) =>
    threatAboveAverage(outcome, seatAtOffset(outcome.input, -outcome.relativeDirection)),

  // How the turn ends.
  drawsOneCard: (outcome) => Number(drawsOneCard(outcome)),
  drawsCardThatMayNotBePlayed: (outcome) =>
    Number(drawsOneCard(outcome) && !outcome.traits.mayPlayDrawnCard),
  keepsDrawnCard: ({ lastAction }) => Number(lastAction === 'pass'),
  penaltyCardsDrawn: ({ cardsDrawn }) => (cardsDrawn > 1 ? Math.sqrt(cardsDrawn) : 0),
  receivesUnknownHand: ({ isHandReplaced }) => Number(isHandReplaced),
  bluffs: ({ bluffs }) => bluffs,
  challenges: ({ lastAction }) => Number(lastAction === 'challenge'),
  chanceToWinChallenge: (outcome) =>
    outcome.lastAction === 'challenge' ? chanceThatDrawFourWasBluff(outcome) : 0,
} satisfies Record<string, (outcome: TurnOutcome) => number>;

export type FeatureName = keyof typeof FEATURES;

export const FEATURE_NAMES = Object.keys(FEATURES) as readonly FeatureName[];

function sumOverColours(valueOf: (colour: number) => number): number {
  let sum = 0;
  for (let colour = 0; colour < COLOURS.length; colour++) sum += valueOf(colour);
  return sum;
}

function sumOverOpponents({ input }: TurnOutcome, valueOf: (seat: number) => number): number {
  let sum = 0;
  for (let seat = 0; seat < input.players.length; seat++) {
    if (seat !== input.seat) sum += valueOf(seat);
  }
  return sum;
}

function countColoursHeld(hand: CardCounts): number {
  return sumOverColours((colour) => Number(hand.hasColour(colour)));
}

function countNumberCards(hand: CardCounts): number {
  return sumOverColours((colour) => hand.numbersOf(colour));
}

/**
 * Estimates whether the whole hand can be played in one turn, as it can between two players. A
 * number or a joker ends the turn, so there may be only one of those. Each colour of the hand must
 * be reached with a `+4`, apart from `freeColours` of them, which is 1 for the colour on top.
 */
function canGoOutInOneTurn(hand: CardCounts, freeColours: number): boolean {
  const turnEndingCards = countNumberCards(hand) + hand.byFace[FACE_INDEX.joker]!;
  const reachableColours = hand.byFace[FACE_INDEX.drawFour]! + freeColours;
  return turnEndingCards <= 1 && countColoursHeld(hand) <= reachableColours;
}

/** How close an opponent is to going out: 1 with one card, 1/2 with two cards, and so on. */
function threatOf({ handSizes }: TurnOutcome, seat: number): number {
  return 1 / handSizes[seat]!;
}

function totalThreatOf(outcome: TurnOutcome): number {
  return sumOverOpponents(outcome, (seat) => threatOf(outcome, seat));
}

function threatAboveAverage(outcome: TurnOutcome, seat: number): number {
  const opponentCount = outcome.handSizes.length - 1;
  return threatOf(outcome, seat) - totalThreatOf(outcome) / opponentCount;
}

function drawsOneCard({ lastAction, cardsDrawn }: TurnOutcome): boolean {
  return lastAction === 'draw' && cardsDrawn === 1;
}

/** A `+4` is a bluff if its player held a card of the colour that it was played on. */
function chanceThatDrawFourWasBluff({ input, odds }: TurnOutcome): number {
  const accused = seatAtOffset(input, -1);
  const chanceHolds = (colour: number): number => 1 - odds.chanceLacksColour(accused, colour);
  // The `+4` is the last discard, so the one before it is the card that it covered.
  const coveredName = input.discards.at(-2);
  const covered = coveredName && indexedCardOf(coveredName);
  if (covered && !covered.isWild) return chanceHolds(covered.colour);
  // The discards do not show the colour that was called, so every colour is taken to be equally likely.
  return sumOverColours(chanceHolds) / COLOURS.length;
}
