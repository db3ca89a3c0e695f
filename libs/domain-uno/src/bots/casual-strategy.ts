import type { Choice } from '../dealer/choice.js';
import type { Random } from '../dealer/random.js';
import { colourOfHeld, isNumber, type Card } from '../game/card.js';
import { findChoice, seatAtOffset, swapForSmallestHand } from './bot-input.js';
import type { BotInput, Strategy } from './bot-input.js';
import { ruleTraitsOf } from './rule-traits.js';

/** How often the bot does each of these when it has the opportunity. */
const PROBABILITY = { callUno: 0.85, catch: 0.6, jumpIn: 0.8, attack: 0.5 };

/** The bot may attack the next player when they hold this many cards or fewer. */
const HAND_SIZE_TO_ATTACK = 2;

/** The bot always challenges a `+4` from a player who holds this many cards or more. */
const HAND_SIZE_ALWAYS_CHALLENGED = 12;

/** What is added to a card's score. The bot saves its wilds, except to attack with a `+4`. */
const BONUS = {
  drawFourInAttack: 50,
  actionInAttack: 10,
  action: 0.5,
  /** Less than `action`, even for a 9. It makes the bot play its high numbers first. */
  number: (face: number): number => face / 20,
  joker: -50,
  drawFour: -60,
};

/**
 * The default strategy, whose level has the released name `'house'`. It plays like a casual player:
 * it sometimes bluffs, challenges and catches, and it sometimes forgets to call UNO.
 * Released seeds depend on the order in which it calls `random`.
 */
export function createCasualStrategy(random: Random): Strategy {
  return (input) => {
    const catchChoice = findChoice(input, 'caught');
    if (catchChoice && random() < PROBABILITY.catch) return catchChoice;

    const play = chooseBestPlay(input, random);
    if (!input.isAwaited) {
      const jumpsIn = play !== undefined && random() < PROBABILITY.jumpIn;
      return jumpsIn ? play : undefined;
    }
    if (play) {
      const callsUno = input.hand.length === 2 && random() < PROBABILITY.callUno;
      return callsUno ? (findChoice(input, 'uno') ?? play) : play;
    }
    if (findChoice(input, 'challenge')) return challengeOrAccept(input, random);
    return swapForSmallestHand(input) ?? drawOrPass(input);
  };
}

/** The first play with the highest score, or undefined if no card may be played. */
function chooseBestPlay<C extends Choice>(input: BotInput<C>, random: Random): C | undefined {
  const nextHandSize = input.handSizeOf(seatAtOffset(input, 1));
  const isAttacking = nextHandSize <= HAND_SIZE_TO_ATTACK && random() < PROBABILITY.attack;
  let bestPlay: C | undefined;
  let bestScore = -Infinity;
  for (const choice of input.choices) {
    if (choice.kind !== 'play') continue;
    const score = scoreCard(choice.card, input, { isAttacking });
    if (score > bestScore) {
      bestPlay = choice;
      bestScore = score;
    }
  }
  return bestPlay;
}

/** A card scores one point for each card of its colour in the hand, plus a bonus for its face. */
function scoreCard(card: Card, input: BotInput, { isAttacking }: { isAttacking: boolean }): number {
  const sameColour = input.hand.filter((held) => colourOfHeld(held) === card.colour).length;
  if (card.face === '+4')
    return sameColour + (isAttacking ? BONUS.drawFourInAttack : BONUS.drawFour);
  if (card.face === 'joker') return sameColour + BONUS.joker;
  if (isNumber(card)) return sameColour + BONUS.number(Number(card.face));
  // With two players an action card usually wins another turn, so it is always worth playing.
  const prefersActions = isAttacking || input.players.length === 2;
  return sameColour + (prefersActions ? BONUS.actionInAttack : BONUS.action);
}

/** The more cards the player of the `+4` holds, the more likely it is that they were bluffing. */
function challengeOrAccept<C extends Choice>(input: BotInput<C>, random: Random): C | undefined {
  const accusedHandSize = input.handSizeOf(seatAtOffset(input, -1));
  const suspectsBluff = random() < accusedHandSize / HAND_SIZE_ALWAYS_CHALLENGED;
  return findChoice(input, suspectsBluff ? 'challenge' : 'accept');
}

/** If the bot may either draw again or pass, it draws only if it could then play the card. */
function drawOrPass<C extends Choice>(input: BotInput<C>): C | undefined {
  const draw = findChoice(input, 'draw');
  const pass = findChoice(input, 'pass');
  return ruleTraitsOf(input.rules).mayPlayDrawnCard ? (draw ?? pass) : (pass ?? draw);
}
