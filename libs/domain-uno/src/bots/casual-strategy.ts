import type { Choice } from '../dealer/choice.js';
import type { Random } from '../dealer/random.js';
import { colourOfHeld, isNumber, type Card, type Colour } from '../game/card.js';
import { ruleTraitsOf } from './rule-traits.js';
import {
  swapForSmallestHand,
  findChoice,
  seatAtOffset,
  type BotInput,
  type Strategy,
} from './bot-input.js';

const CHANCES = { call: 0.85, catch: 0.6, jumpIn: 0.8, bluff: 0.5 };

function held({ hand }: BotInput, colour: Colour): number {
  let count = 0;
  for (const card of hand) if (colourOfHeld(card) === colour) count++;
  return count;
}

/** Wilds are kept, the longest colour is followed, and a rival who is nearly out is attacked. */
function worth(card: Card, sight: BotInput, isAttack: boolean): number {
  const length = held(sight, card.colour);
  if (card.face === '+4') return length + (isAttack ? 50 : -60);
  if (card.face === 'joker') return length - 50;
  if (isNumber(card)) return length + Number(card.face) / 20;
  return length + (isAttack || sight.players.length === 2 ? 10 : 0.5);
}

function bestCard<Listed extends Choice>(
  sight: BotInput<Listed>,
  random: Random,
): Listed | undefined {
  const isAttack = sight.handSizeOf(seatAtOffset(sight, 1)) <= 2 && random() < CHANCES.bluff;
  let best: Listed | undefined;
  let most = -Infinity;
  for (const choice of sight.choices) {
    const value = choice.kind === 'play' ? worth(choice.card, sight, isAttack) : -Infinity;
    if (value > most) [best, most] = [choice, value];
  }
  return best;
}

/** The house's bot. It sometimes bluffs, challenges and catches, and now and then forgets to call. */
export const casualStrategy =
  (random: Random): Strategy =>
  (sight) => {
    const caught = findChoice(sight, 'caught');
    if (caught && random() < CHANCES.catch) return caught;
    const card = bestCard(sight, random);
    if (!sight.isAwaited) return card && random() < CHANCES.jumpIn ? card : undefined;
    if (card)
      return (
        (sight.hand.length === 2 && random() < CHANCES.call && findChoice(sight, 'uno')) || card
      );

    // The more cards the accused holds, the likelier one of them fitted.
    if (findChoice(sight, 'challenge')) {
      const doubts = random() < sight.handSizeOf(seatAtOffset(sight, -1)) / 12;
      return findChoice(sight, doubts ? 'challenge' : 'accept');
    }
    const [draw, pass] = [findChoice(sight, 'draw'), findChoice(sight, 'pass')];
    // A further draw is of use only where the card can then be played.
    return (
      swapForSmallestHand(sight) ??
      (ruleTraitsOf(sight).mayPlayDrawn ? (draw ?? pass) : (pass ?? draw))
    );
  };
