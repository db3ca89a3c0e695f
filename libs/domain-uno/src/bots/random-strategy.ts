import type { Choice } from '../dealer/choice.js';
import { pickRandom, type Random } from '../dealer/random.js';
import { heldAs, isWild } from '../game/card.js';
import { countCopies } from '../game/known-cards.js';
import { findChoice, type BotInput, type Strategy } from './bot-input.js';

type Play = Extract<Choice, { kind: 'play' }>;

/**
 * The strategy of the level `random`. It plays any card that fits, and draws only if none does.
 * It always calls UNO, and it never catches, challenges or jumps in.
 */
export function createRandomStrategy(random: Random): Strategy {
  return (input) => {
    const play = input.isAwaited ? pickRandomPlay(input, random) : undefined;
    const cardsLeft = input.hand.length - (play ? 1 : 0);
    const unoCall = cardsLeft <= 1 ? findChoice(input, 'uno') : undefined;
    if (unoCall) return unoCall;
    if (!input.isAwaited) return undefined;
    return (
      play ??
      findChoice(input, 'pass') ??
      findChoice(input, 'draw') ??
      findChoice(input, 'accept') ??
      pickRandomSwap(input, random)
    );
  };
}

function pickRandomSwap<C extends Choice>({ choices }: BotInput<C>, random: Random): C | undefined {
  const swaps = choices.filter(({ kind }) => kind === 'swap');
  return pickRandom(swaps, random);
}

/**
 * Picks a play so that every playable card in the hand is equally likely. A uniform pick from the
 * choices would not do that: they list identical cards only once, and a wild once for each colour.
 *
 * The method is weighted reservoir sampling. Each card replaces the pick so far with a probability
 * equal to its share of the cards counted so far. Released seeds depend on its use of `random`.
 */
function pickRandomPlay<C extends Choice>(input: BotInput<C>, random: Random): C | undefined {
  const plays = playsOf(input);
  if (plays.length <= 1) return plays[0];

  let picked = plays[0];
  let cardsCounted = 0;
  let index = 0;
  while (index < plays.length) {
    const playCount = countPlaysOfSameCard(plays, index);
    // After a draw, only the drawn card may be played, and not its copies in the hand.
    const copies = input.drawn ? 1 : countCopies(heldAs(plays[index]!.card), input.hand);
    cardsCounted += copies;
    const roll = random() * cardsCounted;
    // `roll / copies` is then uniform from 0 to 1, so the same roll also picks a wild's colour.
    if (roll < copies) picked = plays[index + Math.floor((roll / copies) * playCount)];
    index += playCount;
  }
  return picked;
}

/** The choices that play a card. They are at the start of the list. */
function playsOf<C extends Choice>({ choices }: BotInput<C>): readonly (C & Play)[] {
  const firstOtherChoice = choices.findIndex(({ kind }) => kind !== 'play');
  const plays = firstOtherChoice < 0 ? choices : choices.slice(0, firstOtherChoice);
  return plays as readonly (C & Play)[];
}

/** How many plays in a row, from `start`, use the same card. Only a wild has more than one. */
function countPlaysOfSameCard(plays: readonly Play[], start: number): number {
  const { card } = plays[start]!;
  if (!isWild(card)) return 1;
  let end = start + 1;
  while (plays[end]?.card.face === card.face) end++;
  return end - start;
}
