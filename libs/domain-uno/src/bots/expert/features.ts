// What to look at before ending a turn. `duel.ts` and `crowd.ts` say how much each matters.
import { COLOURS } from '../../game/card.js';
import { seatAtOffset } from '../bot-input.js';
import {
  DRAW_TWO,
  FOUR,
  JOKER,
  indexedCardOf,
  REVERSE,
  SKIP,
  type CardCounts,
} from './card-counts.js';
import type { TurnOutcome } from './turn-search.js';

function sumByColour(each: (colour: number) => number | boolean): number {
  let sum = 0;
  for (let colour = 0; colour < COLOURS.length; colour++) sum += Number(each(colour));
  return sum;
}

const coloursIn = ({ byColour }: CardCounts): number => sumByColour((each) => byColour[each]! > 0);

const numbersIn = ({ byColour, actionsByColour }: CardCounts): number =>
  sumByColour((each) => byColour[each]! - actionsByColour[each]!);

const canFollow = ({ hand, colour }: TurnOutcome): number => Number(hand.byColour[colour]! > 0);

/** 1 for a rival with one card, and less for each card more. */
const nearness = ({ counts }: TurnOutcome, seat: number): number => 1 / counts[seat]!;

function sumByRival({ sight }: TurnOutcome, each: (seat: number) => number): number {
  let sum = 0;
  for (let seat = 0; seat < sight.players.length; seat++)
    if (seat !== sight.seat) sum += each(seat);
  return sum;
}

const nearerThanTheRest = (it: TurnOutcome, seat: number): number =>
  nearness(it, seat) - sumByRival(it, (each) => nearness(it, each)) / (it.counts.length - 1);

/** At most one card ends the turn, and the `+4`s can reach every colour. */
const isOneRun = ({ hand }: TurnOutcome, reach: number): number =>
  Number(
    numbersIn(hand) + hand.byFace[JOKER]! <= 1 && coloursIn(hand) <= hand.byFace[FOUR]! + reach,
  );

function oddsOfBluff({ sight, odds }: TurnOutcome): number {
  const under = indexedCardOf(sight.discards.at(-2) ?? 'joker').colour;
  const accused = seatAtOffset(sight, -1);
  const held = (colour: number): number => 1 - odds.lacksColour(accused, colour);
  return under < 0 ? sumByColour(held) / COLOURS.length : held(under);
}

export const FEATURES = {
  // What you keep. Every card has still to be laid, but some work for you on their way out.
  numbers: ({ hand }) => numbersIn(hand),
  skips: ({ hand }) => hand.byFace[SKIP]!,
  reverses: ({ hand }) => hand.byFace[REVERSE]!,
  drawTwos: ({ hand }) => hand.byFace[DRAW_TWO]!,
  jokers: ({ hand }) => hand.byFace[JOKER]!,
  fours: ({ hand }) => hand.byFace[FOUR]!,
  aWildInReserve: ({ hand }) => Number(hand.wilds > 0),
  anAnswerToAStack: ({ hand, customs }) =>
    Number(customs.penaltiesWait && hand.byFace[DRAW_TWO]! > 0),

  // The shape of your hand: easy to play from, and ready to go out in one turn.
  spreadOverColours: ({ hand }) => sumByColour((each) => Math.sqrt(hand.byColour[each]!)),
  coloursThatNoWildReaches: (it) => Math.max(coloursIn(it.hand) - it.hand.wilds - canFollow(it), 0),
  actionsWithNoNumberToFollow: ({ hand }) =>
    sumByColour(
      (each) => hand.byColour[each]! > 0 && hand.byColour[each] === hand.actionsByColour[each],
    ),
  pairsOfAFace: ({ hand }) => hand.pairs,
  cardsThatYouCanAnswer: ({ odds, hand }) => odds.cover(hand),
  outInOneRunIfTheColourStays: (it) => isOneRun(it, canFollow(it)),
  outInOneRunWhateverIsLaid: (it) => isOneRun(it, 0),

  // The colour that you leave on top: yours, and not theirs.
  cardsToFollow: ({ hand, colour }) => Math.sqrt(hand.byColour[colour]!),
  actionsToFollow: ({ hand, colour }) => Math.min(hand.actionsByColour[colour]!, 2),
  moreOfItUnseen: ({ odds, colour }) => odds.shareOf(colour) * COLOURS.length,
  nextMustDraw: ({ odds, next, given, colour, face }) => odds.isStuck(next, given, colour, face),
  nextLacksItAndYouCanFollow: (it) => it.odds.lacksColour(it.next, it.colour) * canFollow(it),
  leadersLackIt: (it) =>
    sumByRival(it, (seat) => it.odds.lacksColour(seat, it.colour) * nearness(it, seat)),
  cardsInColoursThatNextLacks: ({ odds, next, hand }) =>
    sumByColour((each) => odds.lacksColour(next, each) * Math.sqrt(hand.byColour[each]!)),

  // Your rivals: keep the nearest from going out, and mind who sits where.
  rivalsNearTheEnd: (it) => sumByRival(it, (seat) => nearness(it, seat)),
  nextIsNearerThanTheRest: (it) => nearerThanTheRest(it, it.next),
  neighbourIsNearerThanTheRest: (it) => nearerThanTheRest(it, seatAtOffset(it.sight, it.way)),
  lastIsNearerThanTheRest: (it) => nearerThanTheRest(it, seatAtOffset(it.sight, -it.way)),

  // How you end the turn.
  drawing: ({ ending, taken }) => Number(ending === 'draw' && taken === 1),
  drawingWithNoRightToPlay: (it) =>
    Number(it.ending === 'draw' && it.taken === 1 && !it.customs.mayPlayDrawn),
  keepingTheDrawnCard: ({ ending }) => Number(ending === 'pass'),
  takingAPenalty: ({ taken }) => (taken > 1 ? Math.sqrt(taken) : 0),
  takingAnUnknownHand: ({ isSwapped }) => Number(isSwapped),
  bluffing: ({ bluffs }) => bluffs,
  challenging: ({ ending }) => Number(ending === 'challenge'),
  challengingALikelyBluff: (it) => (it.ending === 'challenge' ? oddsOfBluff(it) : 0),
} satisfies Record<string, (prospect: TurnOutcome) => number>;

/** A consideration has one weight for each of these, which say when it matters. */
export function phasesOf(
  prospect: TurnOutcome,
): [always: 1, rivalIsNear: number, youAreNear: number] {
  const { sight, counts, hand, taken } = prospect;
  let fewest = Infinity;
  for (let seat = 0; seat < counts.length; seat++)
    if (seat !== sight.seat) fewest = Math.min(fewest, counts[seat]!);
  return [1, 1 / fewest, 1 / (hand.size + taken)];
}

export type Weights = Readonly<Record<keyof typeof FEATURES, Readonly<[number, number, number]>>>;
