// What cards, draws and passes do. Play always goes on from the mover, in turn or not.
import type { ActionOf } from '../action.js';
import { DECK_SIZE, heldAs, penaltyOf, type Colour, type Face } from '../card.js';
import { holdsColour, knownCardsAt } from '../known-cards.js';
import {
  followsOwnTwin,
  handSizeAt,
  mayPassAfterDraw,
  nameAt,
  seatAfter,
} from '../position-queries.js';
import { rotateHands, scoreIfKnown } from './whole-hands.js';
import {
  giveCards,
  withoutOne,
  NOBODY,
  endCatchesAndChallenge,
  announceWhoActs,
  type EffectContext,
} from './effect-context.js';

/** The face that a card acts as: its own, unless a rule says otherwise. Ask before any change. */
const effectOf = (
  { table, rules }: EffectContext,
  seat: number,
  action: ActionOf<'play' | 'round'>,
): Face | 'none' => rules.houseRules?.effect(table, seat, action) ?? action.card.face;

/** Lets the top card act on the seat after `from`, and says how in `last`. */
function act(core: EffectContext, effect: Face | 'none', from: number, seat: number | null): void {
  const { table, events, rules } = core;
  const { winner } = table;
  const next = seatAfter(table, from, table.direction);
  const owed = table.penalty + penaltyOf(effect);
  // A winning card leaves nobody a turn in which to answer it.
  const isDealt = owed > 0 && (winner !== null || !rules.holdsPenalty());
  const drawn = isDealt ? giveCards(core, next, owed) : 0;
  const skips = isDealt || effect === 'skip' || (seat !== null && rules.skips(table, effect));

  table.penalty = isDealt ? 0 : owed;
  table.turn = skips ? seatAfter(table, next, table.direction) : next;
  const kind = table.after.kind === 'double' ? 'double' : 'play';
  table.last = { seat, kind, passedOver: skips ? next : null, drawn };
  if (winner !== null) return;
  if (skips) events?.push({ kind: 'passed-over', player: nameAt(table, next) });
  if (table.penalty > 0) events?.push({ kind: 'penalty-waiting', count: table.penalty });
  announceWhoActs(core);
}

function openToChallenge({ table }: EffectContext, accused: number, colour: Colour): void {
  table.challenge = {
    accused,
    challenger: seatAfter(table, accused, table.direction),
    dealt: table.last.drawn,
    colour,
    isBluff: holdsColour(table, accused, colour),
    isSameHand: true,
  };
}

export function playCard(core: EffectContext, seat: number, play: ActionOf<'play'>): void {
  const { table, events, rules } = core;
  const { card } = play;
  const effect = effectOf(core, seat, play);
  const player = nameAt(table, seat);
  const under = table.top;
  const known = knownCardsAt(table, seat);
  if (known.length > 0) table.known[seat] = withoutOne(known, heldAs(card));
  const cards = --table.hands[seat]!;
  endCatchesAndChallenge(table);
  table.after = { kind: followsOwnTwin(table, seat, card) ? 'double' : 'play', seat };
  table.top = card;
  if (table.drawPile > 0) table.discards.push(card);
  events?.push({ kind: 'played', player, card, cards });

  if (effect === 'reverse') {
    table.direction = -table.direction as 1 | -1;
    events?.push({ kind: 'reversed' });
  }
  if (cards === 1) table.catchable = [seat];
  if (cards === 0) table.winner = seat;
  else if (rules.owesSwap(card)) table.swapper = seat;
  else if (rules.rotatesHands(card)) rotateHands(core);
  act(core, effect, seat, seat);

  if (table.winner !== null) {
    events?.push({ kind: 'won', player });
    scoreIfKnown(core);
  } else if (effect === '+4') openToChallenge(core, seat, under.colour);
}

export function drawCards(core: EffectContext, seat: number): void {
  const { table } = core;
  const kind = table.penalty > 0 ? 'penalty' : 'draw';
  endCatchesAndChallenge(table);
  table.last = { seat, kind, passedOver: null, drawn: giveCards(core, seat, table.penalty || 1) };
  table.after = { kind, seat };
  table.penalty = 0;
  table.turn = seatAfter(table, seat, table.direction);
  announceWhoActs(core);
}

export function passTurn(core: EffectContext, seat: number): void {
  const { table, events } = core;
  endCatchesAndChallenge(table);
  // A draw has moved the turn on already.
  if (!mayPassAfterDraw(table, seat)) table.turn = seatAfter(table, seat, table.direction);
  table.after = { kind: 'pass', seat };
  events?.push({ kind: 'passed', player: nameAt(table, seat) });
  announceWhoActs(core);
}

/** Deals new hands and turns the opening card, which acts on the first player. */
export function openRound(core: EffectContext, first: number, opening: ActionOf<'round'>): void {
  const { table, events } = core;
  const { card } = opening;
  const effect = effectOf(core, first, opening);
  const round = table.match.round + 1;
  table.match = { ...table.match, round };
  table.hands.fill(table.match.handSize);
  table.known = [];
  table.called = NOBODY;
  endCatchesAndChallenge(table);
  table.top = card;
  table.discards = [card];
  table.drawPile = DECK_SIZE - handSizeAt(table, first) * table.players.length - 1;
  table.direction = effect === 'reverse' ? -1 : 1;
  table.winner = table.swapper = null;
  table.penalty = 0;
  table.after = { kind: 'play', seat: null };
  events?.push({ kind: 'dealt', round, player: nameAt(table, first), card });
  if (table.direction < 0) events?.push({ kind: 'reversed' });
  // A reverse acts as if the first player had laid it, and any other card as if the one before had.
  act(core, effect, table.direction < 0 ? first : seatAfter(table, first, -1), null);
}
