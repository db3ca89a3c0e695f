// One record a rule. No other file names one.
import type { Action } from '../action.js';
import { areTwins, copiesInDeck, DECK_SIZE, heldAs, isNumber, isWild, waysToLay } from '../card.js';
import type { HeldCard } from '../card.js';
import { beyond, cardsLeft, countOf, isAllKnown, knownAt } from '../known-cards.js';
import { HOUSE_RULES } from './house-rules.js';
import { rule, type Book } from './rule.js';
import { followsOwnTwin, hasJustDrawn, justLaidBy, type Situation } from '../situation.js';

const playDrawn = rule({
  name: 'play-drawn',
  summary: 'Right after drawing, a player may play a card.',
  kind: 'allows',
  isOfficial: true,
  letsPlayDrawn: hasJustDrawn,
});

const twoPlayerSkip = rule({
  name: 'two-player-skip',
  summary: 'With two players, reverse also skips.',
  kind: 'allows',
  isOfficial: true,
  skips: ({ players }, effect) => effect === 'reverse' && players.length === 2,
  hindsight(table) {
    const turn = justLaidBy(table, 'reverse');
    return turn !== null && table.players.length === 2 && { turn };
  },
});

/** A card that an action brings to light, and of which the deck has no further copy. */
function oneTooMany(table: Situation, seat: number, action: Action): HeldCard | undefined {
  if (action.kind !== 'play' && action.kind !== 'hand') return undefined;
  const known = knownAt(table, seat);
  // A card that is played from a hand known whole has been found there already.
  if (action.kind === 'play' && (isAllKnown(table, seat) || known.includes(heldAs(action.card))))
    return undefined;
  const fresh = action.kind === 'play' ? [heldAs(action.card)] : beyond(action.cards, known);
  return fresh.find((held) => {
    let copies = countOf(held, fresh);
    for (const hand of table.known) copies += countOf(held, hand);
    // A reshuffle brings the discards back.
    if (table.drawPile > 0) for (const each of table.discards) if (heldAs(each) === held) copies++;
    return copies > copiesInDeck(waysToLay(held)[0]!);
  });
}

const singleDeck = rule({
  name: 'single-deck',
  summary: 'No card is played more often than a 108-card deck holds it, until a reshuffle.',
  kind: 'forbids',
  isOfficial: true,
  runsShort: (table, count) =>
    cardsLeft(table) < count && table.players.length * table.match.handSize < DECK_SIZE,
  fault: {
    code: 'impossible-card',
    verdict: 'wrong card',
    applies: (table, seat, action) => oneTooMany(table, seat, action) !== undefined,
    say({ table, seat, action }) {
      const held = oneTooMany(table, seat, action)!;
      const copies = copiesInDeck(waysToLay(held)[0]!);
      const stock =
        copies === 1 ? `one ${held}, and it has` : `${copies} of ${held}, and they have`;
      const isShown = action.kind === 'hand' || table.known.some((cards) => cards.includes(held));
      const where = isShown ? 'played or shown' : 'played';
      return `a deck holds only ${stock} been ${where}; without the rule single-deck this would stand`;
    },
  },
});

const fairOpening = rule({
  name: 'fair-opening',
  summary: 'A +4 may not open the game.',
  kind: 'forbids',
  isOfficial: true,
  fault: {
    code: 'unfair-opening',
    verdict: 'wrong card',
    applies: (_table, _seat, action) => action.kind === 'round' && action.card.face === '+4',
    say: () => 'under fair-opening a +4 may not open',
  },
});

const drawAgain = rule({
  name: 'draw-again',
  summary: 'Right after drawing, a player may draw again, any number of times.',
  kind: 'allows',
  letsMove: (table, seat, move) => move.kind === 'draw' && hasJustDrawn(table, seat),
});

const doubles = rule({
  name: 'doubles',
  summary: 'Right after a number card, its player may play the identical card, once.',
  kind: 'allows',
  letsMove: (table, seat, move) =>
    move.kind === 'play' && followsOwnTwin(table, seat, move.card) && isNumber(move.card),
});

const stacking = rule({
  name: 'stacking',
  summary: 'A +2 or +4 waits: the next player adds the same face, or draws the sum.',
  kind: 'allows',
  holdsPenalty: () => true,
  hindsight: ({ after, last: { passedOver, drawn } }) =>
    (after.kind === 'play' || after.kind === 'double') &&
    passedOver !== null &&
    drawn > 0 && { turn: passedOver, penalty: drawn },
});

const jumpIn = rule({
  name: 'jump-in',
  summary: 'Anyone may play the exact twin of the top card, wilds aside, out of turn.',
  kind: 'allows',
  letsMove: ({ top }, _seat, move) =>
    move.kind === 'play' && !isWild(move.card) && areTwins(move.card, top),
});

const sevenZero = rule({
  name: 'seven-zero',
  summary: 'After a 7, its player swaps hands with another. A 0 passes every hand on.',
  kind: 'allows',
  isRare: true,
  owesSwap: (card) => card.face === '7',
  rotatesHands: (card) => card.face === '0',
  hindsight: (table) => ({ swapper: justLaidBy(table, '7') }),
});

const fourOnTwo = rule({
  name: 'four-on-two',
  summary: 'Under stacking, a +4 may answer a waiting +2.',
  kind: 'allows',
  isRare: true,
  letsAnswer: ({ top }, card) => top.face === '+2' && card.face === '+4',
});

/** In the order that breaks ties in inference. Add to the end. */
export const RULES = [
  playDrawn,
  twoPlayerSkip,
  singleDeck,
  fairOpening,
  drawAgain,
  doubles,
  stacking,
  jumpIn,
  sevenZero,
  fourOnTwo,
  ...HOUSE_RULES,
] as const;

export type RuleFaultCode = NonNullable<(typeof singleDeck | typeof fairOpening)['fault']>['code'];

/** The answers of the rules that are on. */
export type Rulebook = Book<RuleFaultCode>;
