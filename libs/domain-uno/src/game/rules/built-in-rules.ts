// Each rule is one record. The rest of the code never refers to a rule by its name.
import { areTwins, isNumber, isWild } from '../card.js';
import {
  followsOwnTwin,
  hasJustDrawn,
  penaltyFaceOf,
  wasJustPlayed,
  whoJustPlayed,
} from '../position-queries.js';
import {
  drawToMatch,
  forcePlay,
  mustPlay,
  noWildOpener,
  quietOpener,
} from './built-in-house-rules.js';
import { builtInRule, type Waiver } from './rule.js';
import { singleDeck } from './single-deck.js';

const playDrawn = builtInRule({
  name: 'play-drawn',
  summary: 'Right after drawing, a player may play a card.',
  isOfficial: true,
  rarity: 'common',
  canAllow: true,
  letsPlayDrawn: hasJustDrawn,
});

const twoPlayerSkip = builtInRule({
  name: 'two-player-skip',
  summary: 'With two players, reverse also skips.',
  isOfficial: true,
  rarity: 'common',
  canAllow: true,
  // A reverse that sends a waiting penalty back must not skip the player who now has to answer it.
  skips: ({ players, penalty }, effect) =>
    effect === 'reverse' && players.length === 2 && penalty === 0,
  positionIfOn(table) {
    const turn = whoJustPlayed(table, 'reverse');
    const wouldSkip = turn !== null && table.players.length === 2 && table.penalty === 0;
    return wouldSkip ? { turn } : undefined;
  },
});

const fairOpening = builtInRule({
  name: 'fair-opening',
  summary: 'A +4 may not open the game.',
  isOfficial: true,
  rarity: 'common',
  fault: {
    code: 'unfair-opening',
    verdict: 'wrong card',
    applies: (_table, _seat, action) => action.kind === 'round' && action.card.face === '+4',
    describe: () => 'under fair-opening a +4 may not open',
  },
});

const isSecondDraw: Waiver = (table, seat, move) =>
  move.kind === 'draw' && hasJustDrawn(table, seat);

const drawAgain = builtInRule({
  name: 'draw-again',
  summary: 'Right after drawing, a player may draw again, any number of times.',
  rarity: 'common',
  canAllow: true,
  waives: { 'not-your-turn': isSecondDraw },
});

const isDouble: Waiver = (table, seat, move) =>
  move.kind === 'play' && isNumber(move.card) && followsOwnTwin(table, seat, move.card);

const doubles = builtInRule({
  name: 'doubles',
  summary: 'Right after a number card, its player may play the identical card, once.',
  rarity: 'common',
  canAllow: true,
  waives: { 'not-your-turn': isDouble },
});

const stacking = builtInRule({
  name: 'stacking',
  summary: 'A +2 or +4 waits: the next player adds the same face, or draws the sum.',
  rarity: 'common',
  canAllow: true,
  holdsPenalty: () => true,
  positionIfOn(table) {
    const { passedOver, drawn } = table.last;
    const wasPenaltyJustDrawn = wasJustPlayed(table) && passedOver !== null && drawn > 0;
    return wasPenaltyJustDrawn ? { turn: passedOver, penalty: drawn } : undefined;
  },
});

const isTwinOfTop: Waiver = ({ top }, _seat, move) =>
  move.kind === 'play' && !isWild(move.card) && areTwins(move.card, top);

const jumpIn = builtInRule({
  name: 'jump-in',
  summary: 'Anyone may play the exact twin of the top card, wilds aside, out of turn.',
  rarity: 'common',
  canAllow: true,
  waives: { 'not-your-turn': isTwinOfTop, 'not-the-drawn-card': isTwinOfTop },
});

const sevenZero = builtInRule({
  name: 'seven-zero',
  summary: 'After a 7, its player swaps hands with another. A 0 passes every hand on.',
  rarity: 'rare',
  canAllow: true,
  owesSwap: (card) => card.face === '7',
  rotatesHands: (card) => card.face === '0',
  positionIfOn: (table) => ({ swapper: whoJustPlayed(table, '7') }),
});

const isFourOnTwo: Waiver = (table, _seat, move) =>
  penaltyFaceOf(table) === '+2' && move.kind === 'play' && move.card.face === '+4';

const fourOnTwo = builtInRule({
  name: 'four-on-two',
  summary: 'Under stacking, a +4 may answer a waiting +2.',
  rarity: 'rare',
  canAllow: true,
  waives: { 'penalty-pending': isFourOnTwo },
});

const isTwoOnFour: Waiver = (table, _seat, move) =>
  penaltyFaceOf(table) === '+4' && move.kind === 'play' && move.card.face === '+2';

const twoOnFour = builtInRule({
  name: 'two-on-four',
  summary: 'A +2 of the colour called may answer a waiting +4.',
  needs: ['stacking'],
  canAllow: true,
  waives: { 'penalty-pending': isTwoOnFour },
});

/** Inference breaks ties in this order, so add a new rule at the end. */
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
  mustPlay,
  forcePlay,
  builtInRule({ ...drawToMatch, drawsUntilCardFits: true }),
  twoOnFour,
  noWildOpener,
  quietOpener,
] as const;

/** The codes of the faults that built-in rules add to the core's. */
export type RuleFaultCode = NonNullable<(typeof singleDeck | typeof fairOpening)['fault']>['code'];
