// What playing a card, drawing, passing and opening a round do to the table.
// Play always goes on from the player who moved, even if a rule let them move out of turn.
import type { ActionOf } from '../action.js';
import { DECK_SIZE, heldAs, penaltyOf, type Card, type Colour, type Face } from '../card.js';
import { holdsColour, knownCardsAt } from '../known-cards.js';
import type { MutablePosition } from '../mutable-position.js';
import {
  followsOwnTwin,
  handSizeAt,
  mayPassAfterDraw,
  nameAt,
  opposite,
  penaltyFaceOf,
  seatAfter,
} from '../position-queries.js';
import {
  announceWhoActs,
  endCatchesAndChallenge,
  giveCards,
  NOBODY,
  withoutOne,
  type EffectContext,
} from './effect-context.js';
import { rotateHands, scoreIfKnown } from './whole-hands.js';

/** The face whose effect a card has, or `none`. */
type Effect = Face | 'none';

export function playCard(context: EffectContext, seat: number, play: ActionOf<'play'>): void {
  const { table, events, rules } = context;
  const { card } = play;
  const player = nameAt(table, seat);
  const effect = effectOf(context, seat, play);
  const colourBefore = table.top.colour;
  const penaltyFace = penaltyFaceOf(table);

  endCatchesAndChallenge(table);
  table.after = { kind: followsOwnTwin(table, seat, card) ? 'double' : 'play', seat };
  discard(table, seat, card);
  const cardsLeft = handSizeAt(table, seat);
  events?.push({ kind: 'played', player, card, cards: cardsLeft });

  if (effect === 'reverse') {
    table.direction = opposite(table.direction);
    events?.push({ kind: 'reversed' });
  }
  if (cardsLeft === 1) table.catchable = [seat];
  if (cardsLeft === 0) table.winner = seat;
  else if (rules.owesSwap(card)) table.swapper = seat;
  else if (rules.rotatesHands(card)) rotateHands(context);
  actOnNextSeat(context, effect, seatAfter(table, seat, table.direction), seat);

  // A team's rule may let a card such as a reverse pass a waiting penalty on. The table must then
  // remember which face made the penalty, because that card is no longer on top.
  const passesPenaltyOn = table.penalty > 0 && penaltyOf(effect) === 0;
  if (passesPenaltyOn) table.last = { ...table.last, penaltyFace };

  if (table.winner !== null) {
    events?.push({ kind: 'won', player });
    scoreIfKnown(context);
  } else if (effect === '+4') {
    allowChallenge(table, seat, colourBefore);
  }
}

export function drawCards(context: EffectContext, seat: number): void {
  const { table } = context;
  const kind = table.penalty > 0 ? 'penalty' : 'draw';
  endCatchesAndChallenge(table);
  const drawn = giveCards(context, seat, kind === 'penalty' ? table.penalty : 1);
  table.last = { seat, kind, passedOver: null, drawn };
  table.after = { kind, seat };
  table.penalty = 0;
  table.turn = seatAfter(table, seat, table.direction);
  announceWhoActs(context);
}

export function passTurn(context: EffectContext, seat: number): void {
  const { table, events } = context;
  endCatchesAndChallenge(table);
  // If the pass follows a draw, the draw has already moved the turn on.
  if (!mayPassAfterDraw(table, seat)) table.turn = seatAfter(table, seat, table.direction);
  table.after = { kind: 'pass', seat };
  events?.push({ kind: 'passed', player: nameAt(table, seat) });
  announceWhoActs(context);
}

/** Deals new hands and turns the opening card, which acts on the first player. */
export function openRound(context: EffectContext, first: number, opening: ActionOf<'round'>): void {
  const { table, events } = context;
  const { card } = opening;
  const effect = effectOf(context, first, opening);
  const isReversed = effect === 'reverse';
  const { handSize, target, scores, winner } = table.match;
  const round = table.match.round + 1;

  // The new state has no `newcomerCount`, because they are dealt in now.
  table.match = { handSize, target, round, scores, winner };
  table.hands.fill(handSize);
  table.known = [];
  table.called = NOBODY;
  endCatchesAndChallenge(table);
  table.top = card;
  table.discards = [card];
  table.drawPile = DECK_SIZE - handSize * table.players.length - 1;
  table.direction = isReversed ? -1 : 1;
  table.winner = null;
  table.swapper = null;
  table.penalty = 0;
  table.after = { kind: 'play', seat: null };
  events?.push({ kind: 'dealt', round, player: nameAt(table, first), card });
  if (isReversed) events?.push({ kind: 'reversed' });

  // After an opening reverse, the seat before the first player starts.
  actOnNextSeat(context, effect, isReversed ? seatAfter(table, first, -1) : first, null);
}

/**
 * A card has its own effect unless a house rule gives another. Call this before changing the table,
 * because the rule must see the table as it was before the card.
 */
function effectOf(
  { table, rules }: EffectContext,
  seat: number,
  action: ActionOf<'play' | 'round'>,
): Effect {
  return rules.houseRules?.effect(table, seat, action) ?? action.card.face;
}

/** Moves a card from a hand to the top of the discard pile. */
function discard(table: MutablePosition, seat: number, card: Card): void {
  const known = knownCardsAt(table, seat);
  if (known.length > 0) table.known[seat] = withoutOne(known, heldAs(card));
  table.hands[seat]!--;
  table.top = card;
  if (table.drawPile > 0) table.discards.push(card);
}

/**
 * Applies the top card's penalty or skip to the next seat, and moves the turn on.
 * `mover` is the seat that played the card, or null for an opening card.
 */
function actOnNextSeat(
  context: EffectContext,
  effect: Effect,
  next: number,
  mover: number | null,
): void {
  const { table, events, rules } = context;
  const isRoundOver = table.winner !== null;
  const penalty = table.penalty + penaltyOf(effect);
  // The penalty of a winning card cannot wait, because the next player will not get a turn.
  const mustDrawNow = penalty > 0 && (isRoundOver || !rules.holdsPenalty());
  const drawn = mustDrawNow ? giveCards(context, next, penalty) : 0;
  const losesTurn =
    mustDrawNow || effect === 'skip' || (mover !== null && rules.skips(table, effect));

  table.penalty = mustDrawNow ? 0 : penalty;
  table.turn = losesTurn ? seatAfter(table, next, table.direction) : next;
  const kind = table.after.kind === 'double' ? 'double' : 'play';
  table.last = { seat: mover, kind, passedOver: losesTurn ? next : null, drawn };

  if (isRoundOver) return;
  if (losesTurn) events?.push({ kind: 'passed-over', player: nameAt(table, next) });
  if (table.penalty > 0) events?.push({ kind: 'penalty-waiting', count: table.penalty });
  announceWhoActs(context);
}

function allowChallenge(table: MutablePosition, accused: number, colour: Colour): void {
  table.challenge = {
    accused,
    challenger: seatAfter(table, accused, table.direction),
    dealt: table.last.drawn,
    colour,
    isBluff: holdsColour(table, accused, colour),
    isSameHand: true,
  };
}
