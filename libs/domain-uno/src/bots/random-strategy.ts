import type { Choice } from '../dealer/choice.js';
import { pickRandom, type Random } from '../dealer/random.js';
import { heldAs, isWild } from '../game/card.js';
import { countCopies } from '../game/known-cards.js';
import { findChoice, type BotInput, type Strategy } from './bot-input.js';

type Play = Extract<Choice, { kind: 'play' }>;

/** Each card of the hand is as likely, though twins are listed once and a wild for each colour. */
function anyCard<Listed extends Choice>(
  { choices, hand, drawn }: BotInput<Listed>,
  random: Random,
): Listed | undefined {
  let count = 0;
  while (choices[count]?.kind === 'play') count++;
  if (count < 2) return count === 0 ? undefined : choices[0];

  const plays = choices as readonly (Listed & Play)[];
  let [chosen, cards] = [0, 0];
  for (let at = 0, next = 1; at < count; at = next++) {
    const { card } = plays[at]!;
    while (isWild(card) && next < count && plays[next]!.card.face === card.face) next++;
    const copies = drawn ? 1 : countCopies(heldAs(card), hand);
    // One pass picks fairly, if each card takes the place of those before it by its share so far.
    const lot = random() * (cards += copies);
    if (lot < copies) chosen = at + Math.floor((lot / copies) * (next - at));
  }
  return choices[chosen];
}

/** Any card that fits. It always calls, and never catches, challenges or jumps in. */
export const randomStrategy =
  (random: Random): Strategy =>
  (sight) => {
    const card = sight.isAwaited ? anyCard(sight, random) : undefined;
    const call = sight.hand.length <= (card ? 2 : 1) ? findChoice(sight, 'uno') : undefined;
    if (call || card || !sight.isAwaited) return call ?? card;
    return (
      findChoice(sight, 'pass') ??
      findChoice(sight, 'draw') ??
      findChoice(sight, 'accept') ??
      pickRandom(
        sight.choices.filter(({ kind }) => kind === 'swap'),
        random,
      )
    );
  };
