// One record a rule. No other file names one.
import type { Action } from '../action.js';
import {
  areTwins,
  copiesInDeck,
  DECK_SIZE,
  heldAs,
  isNumber,
  isWild,
  waysToLay,
  type HeldCard,
} from '../card.js';
import {
  cardsLeftToDraw,
  cardsNotIn,
  countCopies,
  isHandKnown,
  knownCardsAt,
} from '../known-cards.js';
import { followsOwnTwin, hasJustDrawn, whoJustPlayed } from '../position-queries.js';
import type { Position } from '../position.js';
import { HOUSE_RULES } from './built-in-house-rules.js';
import { builtInRule, type Book } from './rule.js';

const playDrawn = builtInRule({
  name: 'play-drawn',
  summary: 'Right after drawing, a player may play a card.',
  kind: 'allows',
  isOfficial: true,
  letsPlayDrawn: hasJustDrawn,
});

const twoPlayerSkip = builtInRule({
  name: 'two-player-skip',
  summary: 'With two players, reverse also skips.',
  kind: 'allows',
  isOfficial: true,
  skips: ({ players }, effect) => effect === 'reverse' && players.length === 2,
  positionIfOn(table) {
    const turn = whoJustPlayed(table, 'reverse');
    return turn !== null && table.players.length === 2 && { turn };
  },
});

/** A card that an action brings to light, and of which the deck has no further copy. */
function oneTooMany(table: Position, seat: number, action: Action): HeldCard | undefined {
  if (action.kind !== 'play' && action.kind !== 'hand') return undefined;
  const known = knownCardsAt(table, seat);
  // A card that is played from a hand known whole has been found there already.
  if (action.kind === 'play' && (isHandKnown(table, seat) || known.includes(heldAs(action.card))))
    return undefined;
  const fresh = action.kind === 'play' ? [heldAs(action.card)] : cardsNotIn(action.cards, known);
  return fresh.find((held) => {
    let copies = countCopies(held, fresh);
    for (const hand of table.known) copies += countCopies(held, hand);
    // A reshuffle brings the discards back.
    if (table.drawPile > 0) for (const each of table.discards) if (heldAs(each) === held) copies++;
    return copies > copiesInDeck(waysToLay(held)[0]!);
  });
}

const singleDeck = builtInRule({
  name: 'single-deck',
  summary: 'No card is played more often than a 108-card deck holds it, until a reshuffle.',
  kind: 'forbids',
  isOfficial: true,
  runsShort: (table, count) =>
    cardsLeftToDraw(table) < count && table.players.length * table.match.handSize < DECK_SIZE,
  fault: {
    code: 'impossible-card',
    verdict: 'wrong card',
    applies: (table, seat, action) => oneTooMany(table, seat, action) !== undefined,
    describe({ table, seat, action }) {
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

const fairOpening = builtInRule({
  name: 'fair-opening',
  summary: 'A +4 may not open the game.',
  kind: 'forbids',
  isOfficial: true,
  fault: {
    code: 'unfair-opening',
    verdict: 'wrong card',
    applies: (_table, _seat, action) => action.kind === 'round' && action.card.face === '+4',
    describe: () => 'under fair-opening a +4 may not open',
  },
});

const drawAgain = builtInRule({
  name: 'draw-again',
  summary: 'Right after drawing, a player may draw again, any number of times.',
  kind: 'allows',
  letsMove: (table, seat, move) => move.kind === 'draw' && hasJustDrawn(table, seat),
});

const doubles = builtInRule({
  name: 'doubles',
  summary: 'Right after a number card, its player may play the identical card, once.',
  kind: 'allows',
  letsMove: (table, seat, move) =>
    move.kind === 'play' && followsOwnTwin(table, seat, move.card) && isNumber(move.card),
});

const stacking = builtInRule({
  name: 'stacking',
  summary: 'A +2 or +4 waits: the next player adds the same face, or draws the sum.',
  kind: 'allows',
  holdsPenalty: () => true,
  positionIfOn: ({ after, last: { passedOver, drawn } }) =>
    (after.kind === 'play' || after.kind === 'double') &&
    passedOver !== null &&
    drawn > 0 && { turn: passedOver, penalty: drawn },
});

const jumpIn = builtInRule({
  name: 'jump-in',
  summary: 'Anyone may play the exact twin of the top card, wilds aside, out of turn.',
  kind: 'allows',
  letsMove: ({ top }, _seat, move) =>
    move.kind === 'play' && !isWild(move.card) && areTwins(move.card, top),
});

const sevenZero = builtInRule({
  name: 'seven-zero',
  summary: 'After a 7, its player swaps hands with another. A 0 passes every hand on.',
  kind: 'allows',
  isRare: true,
  owesSwap: (card) => card.face === '7',
  rotatesHands: (card) => card.face === '0',
  positionIfOn: (table) => ({ swapper: whoJustPlayed(table, '7') }),
});

const fourOnTwo = builtInRule({
  name: 'four-on-two',
  summary: 'Under stacking, a +4 may answer a waiting +2.',
  kind: 'allows',
  isRare: true,
  letsAnswer: ({ top }, card) => top.face === '+2' && card.face === '+4',
});

/** In the order that breaks ties in inference. Add to the end. */
export const BUILT_IN_RULES = [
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
