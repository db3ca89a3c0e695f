// Cards, draws and passes: the kata's checks, among those that hands and other rules add.
import type { ActionOf } from '../action.js';
import { heldAs, type Card } from '../card.js';
import type { FaultCode } from '../faults/fault-kinds.js';
import { isAllKnown, knownAt } from '../known-cards.js';
import type { Rulebook } from '../rules/rulebook.js';
import { mayPassAfterDraw, type Situation } from '../situation.js';
import { wrongCard, wrongPlayer } from './kata.js';

type Found = FaultCode | undefined;

const swapPending = (table: Situation): Found =>
  table.swapper === null ? undefined : 'swap-pending';

function penaltyPending(table: Situation, card: Card, rules: Rulebook): Found {
  if (table.penalty === 0 || card.face === table.top.face) return undefined;
  return rules.letsAnswer(table, card) ? undefined : 'penalty-pending';
}

const notHeld = (table: Situation, seat: number, card: Card): Found =>
  isAllKnown(table, seat) && !knownAt(table, seat).includes(heldAs(card)) ? 'not-held' : undefined;

/** A player whose only right to play is a draw may play no other card than the one drawn. */
function notTheDrawnCard(
  table: Situation,
  seat: number,
  play: ActionOf<'play'>,
  rules: Rulebook,
): Found {
  const drawn = table.after.card;
  if (seat === table.turn || !drawn || drawn === heldAs(play.card)) return undefined;
  return rules.letsMove(table, seat, play) ? undefined : 'not-the-drawn-card';
}

const isPileSpent = (table: Situation, rules: Rulebook): boolean =>
  table.penalty === 0 && rules.runsShort(table, 1);

export const playFault = (
  table: Situation,
  seat: number,
  play: ActionOf<'play'>,
  rules: Rulebook,
): Found =>
  swapPending(table) ??
  wrongPlayer(table, seat, play, rules) ??
  penaltyPending(table, play.card, rules) ??
  wrongCard(table, play.card) ??
  notHeld(table, seat, play.card) ??
  notTheDrawnCard(table, seat, play, rules);

export const drawFault = (
  table: Situation,
  seat: number,
  draw: ActionOf<'draw'>,
  rules: Rulebook,
): Found =>
  swapPending(table) ??
  wrongPlayer(table, seat, draw, rules) ??
  (isPileSpent(table, rules) ? 'nothing-to-draw' : undefined);

export function passFault(table: Situation, seat: number, rules: Rulebook): Found {
  if (table.swapper !== null) return 'swap-pending';
  if (mayPassAfterDraw(table, seat)) return undefined;
  return seat === table.turn && isPileSpent(table, rules) ? undefined : 'cannot-pass';
}
