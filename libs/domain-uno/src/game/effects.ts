// What legal moves do to a table. Play always goes on from the mover, in turn or not.
import { DECK_SIZE, HAND_SIZE, penaltyOf, type Card } from './card.js';
import { followsOwnTwin, penaltyWaits, reverseSkips } from './house-rules.js';
import type { Move } from './move.js';
import type { RuleSet } from './rules.js';
import { seatAfter, type Table } from './table.js';

/**
 * Deals seven cards each and turns the opening card, which acts on the first player.
 * The caller vouches for the names and the card; to have them checked, use `replayLog`.
 */
export function openTable(players: readonly string[], opening: Card, rules: RuleSet = []): Table {
  const lastNamed = players.length - 1;
  const dealt: Table = {
    rules,
    players,
    hands: players.map(() => HAND_SIZE),
    top: opening,
    direction: 1,
    turn: 0,
    winner: null,
    penalty: 0,
    drawPile: DECK_SIZE - HAND_SIZE * players.length - 1,
    discards: [opening],
    last: { seat: null, kind: 'play', passedOver: null, drawn: 0 },
  };
  if (opening.face === 'reverse') return { ...dealt, direction: -1, turn: lastNamed };
  // Any other card acts as if the last-named player had laid it, at no cost to their hand.
  const hands = dealt.hands.with(lastNamed, HAND_SIZE + 1);
  const opened = afterPlay({ ...dealt, hands }, lastNamed, opening);
  return { ...opened, discards: [opening], last: { ...opened.last, seat: null } };
}

function afterPlay(table: Table, seat: number, card: Card): Table {
  const hands = table.hands.slice();
  const wins = --hands[seat]! === 0;
  const reverses = card.face === 'reverse';
  const direction = reverses ? (-table.direction as 1 | -1) : table.direction;
  const next = seatAfter(table, seat, direction);

  const owed = table.penalty + penaltyOf(card);
  const drawn = owed > 0 && penaltyWaits(table, wins) ? 0 : owed;
  hands[next]! += drawn;
  const skips = drawn > 0 || card.face === 'skip' || (reverses && reverseSkips(table));

  return {
    rules: table.rules,
    players: table.players,
    hands,
    top: card,
    direction,
    turn: skips ? seatAfter(table, next, direction) : next,
    winner: wins ? seat : null,
    penalty: owed - drawn,
    drawPile: table.drawPile - drawn,
    discards: table.drawPile > 0 ? [...table.discards, card] : table.discards,
    last: {
      seat,
      kind: followsOwnTwin(table, seat, card) ? 'double' : 'play',
      passedOver: skips ? next : null,
      drawn,
    },
  };
}

function afterDraw(table: Table, seat: number): Table {
  const drawn = table.penalty || 1;
  const hands = table.hands.slice();
  hands[seat]! += drawn;
  // Spelt out, because a spread here took a third of the time on a long log.
  return {
    rules: table.rules,
    players: table.players,
    hands,
    top: table.top,
    direction: table.direction,
    turn: seatAfter(table, seat, table.direction),
    winner: null,
    penalty: 0,
    drawPile: table.drawPile - drawn,
    discards: table.discards,
    last: { seat, kind: table.penalty > 0 ? 'penalty' : 'draw', passedOver: null, drawn },
  };
}

export const afterMove = (table: Table, seat: number, move: Move): Table =>
  move.kind === 'draw' ? afterDraw(table, seat) : afterPlay(table, seat, move.card);
