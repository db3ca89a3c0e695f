// What cards, draws and passes do. Play always goes on from the mover, in turn or not.
import { DECK_SIZE, heldAs, penaltyOf, type Card, type Colour } from '../card.js';
import { bluffOf, knownAt, withKnown } from '../hands.js';
import { followsOwnTwin, handAt, mayPassAfterDraw, nameAt, seatAfter } from '../table.js';
import { rotateHands, scoreIfKnown } from './hands.js';
import { deal, except, NOBODY, playGoesOn, sayWhoPlays, type Turn } from './turn.js';

/** Lets the top card act on the seat after `from`, and says how in `last`. */
function act(turn: Turn, from: number, seat: number | null): void {
  const { table, events, rules } = turn;
  const { top, winner } = table;
  const next = seatAfter(table, from, table.direction);
  const owed = table.penalty + penaltyOf(top);
  // A winning card leaves nobody a turn in which to answer it.
  const isDealt = owed > 0 && (winner !== null || !rules.holdsPenalty());
  const drawn = isDealt ? deal(turn, next, owed) : 0;
  const skips = isDealt || top.face === 'skip' || (seat !== null && rules.skips(table, top));

  table.penalty = isDealt ? 0 : owed;
  table.turn = skips ? seatAfter(table, next, table.direction) : next;
  const kind = table.after.kind === 'double' ? 'double' : 'play';
  table.last = { seat, kind, passedOver: skips ? next : null, drawn };
  if (winner !== null) return;
  if (skips) events.push({ kind: 'passed-over', player: nameAt(table, next) });
  if (table.penalty > 0) events.push({ kind: 'penalty-waiting', count: table.penalty });
  sayWhoPlays(turn);
}

function openToChallenge({ table }: Turn, accused: number, colour: Colour): void {
  table.challenge = {
    accused,
    challenger: seatAfter(table, accused, table.direction),
    dealt: table.last.drawn,
    colour,
    isBluff: bluffOf(table, accused, colour),
    isSameHand: true,
  };
}

export function lay(turn: Turn, seat: number, card: Card): void {
  const { table, events, rules } = turn;
  const [player, under] = [nameAt(table, seat), table.top];
  const known = knownAt(table, seat);
  if (known.length > 0) table.known = withKnown(table, seat, except(known, heldAs(card)));
  const cards = --table.hands[seat]!;
  playGoesOn(table);
  table.after = { kind: followsOwnTwin(table, seat, card) ? 'double' : 'play', seat };
  table.top = card;
  if (table.drawPile > 0) table.discards = [...table.discards, card];
  events.push({ kind: 'played', player, card, cards });

  if (card.face === 'reverse') {
    table.direction = -table.direction as 1 | -1;
    events.push({ kind: 'reversed' });
  }
  if (cards === 1) table.catchable = [seat];
  if (cards === 0) table.winner = seat;
  else if (rules.owesSwap(card)) table.swapper = seat;
  else if (rules.rotatesHands(card)) rotateHands(turn);
  act(turn, seat, seat);

  if (table.winner !== null) {
    events.push({ kind: 'won', player });
    scoreIfKnown(turn);
  } else if (card.face === '+4') openToChallenge(turn, seat, under.colour);
}

export function draw(turn: Turn, seat: number): void {
  const { table } = turn;
  const kind = table.penalty > 0 ? 'penalty' : 'draw';
  playGoesOn(table);
  table.last = { seat, kind, passedOver: null, drawn: deal(turn, seat, table.penalty || 1) };
  table.after = { kind, seat };
  table.penalty = 0;
  table.turn = seatAfter(table, seat, table.direction);
  sayWhoPlays(turn);
}

export function pass(turn: Turn, seat: number): void {
  const { table, events } = turn;
  playGoesOn(table);
  // A draw has moved the turn on already.
  if (!mayPassAfterDraw(table, seat)) table.turn = seatAfter(table, seat, table.direction);
  table.after = { kind: 'pass', seat };
  events.push({ kind: 'passed', player: nameAt(table, seat) });
  sayWhoPlays(turn);
}

/** Deals new hands and turns the opening card, which acts on the first player. */
export function openRound(turn: Turn, first: number, card: Card): void {
  const { table, events } = turn;
  const round = table.match.round + 1;
  table.match = { ...table.match, round };
  table.hands.fill(table.match.handSize);
  table.known = [];
  table.called = NOBODY;
  playGoesOn(table);
  table.top = card;
  table.discards = [card];
  table.drawPile = DECK_SIZE - handAt(table, first) * table.players.length - 1;
  table.direction = card.face === 'reverse' ? -1 : 1;
  table.winner = table.swapper = null;
  table.penalty = 0;
  table.after = { kind: 'play', seat: null };
  events.push({ kind: 'dealt', round, player: nameAt(table, first), card });
  if (table.direction < 0) events.push({ kind: 'reversed' });
  // A reverse acts as if the first player had laid it, and any other card as if the one before had.
  act(turn, table.direction < 0 ? first : seatAfter(table, first, -1), null);
}
