import { seatAfter } from '../game/position-queries.js';
import type { OpenChallenge, Position } from '../game/position.js';
import type { Table } from '../game/table.js';
import { undealtPosition } from '../game/undealt-position.js';

/**
 * Adds the missing fields to a table that version 1.0.0 stored. That version knew only cards and
 * draws, so its `last` move is enough to work them out. Any later table is returned as it is.
 */
export function upgradeTable(table: Table): Position {
  if (table.after) return table as Position;
  const { last, top, direction } = table;
  const defaults = undealtPosition(table.players, table.rules);
  const upgraded: Position = {
    ...defaults,
    ...table,
    after: { kind: last.kind, seat: last.seat },
    catchable: [],
    challenge: null,
    match: { ...defaults.match, round: 1 },
  };
  const wasCardPlayed = last.kind === 'play' || last.kind === 'double';
  if (!wasCardPlayed || last.seat === null) return upgraded;

  // Such a table has no known cards, so it cannot show whether a `+4` was a bluff.
  const challenge: OpenChallenge = {
    accused: last.seat,
    challenger: seatAfter(upgraded, last.seat, direction),
    dealt: last.drawn,
    colour: top.colour,
    isBluff: null,
    isSameHand: false,
  };
  return { ...upgraded, catchable: [last.seat], challenge: top.face === '+4' ? challenge : null };
}
