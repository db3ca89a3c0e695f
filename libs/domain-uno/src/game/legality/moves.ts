// Cards, draws and passes: the kata's checks, among those that hands and other rules add.
import type { Action, ActionOf, Move } from '../action.js';
import { heldAs, waysToLay, type Card } from '../card.js';
import type { FaultCode } from '../faults/fault-kinds.js';
import { isHandKnown, knownCardsAt } from '../known-cards.js';
import { mayPassAfterDraw, nameAt } from '../position-queries.js';
import type { Position } from '../position.js';
import type { Rulebook } from '../rules/built-in-rules.js';
import type { ExcusableCode } from '../rules/house-rule.js';
import { wrongCard, wrongPlayer } from './kata.js';

type Found = FaultCode | undefined;

const swapPending = (table: Position): Found =>
  table.swapper === null ? undefined : 'swap-pending';

function penaltyPending(
  table: Position,
  card: Card,
  rules: Rulebook,
): 'penalty-pending' | undefined {
  if (table.penalty === 0 || card.face === table.top.face) return undefined;
  return rules.letsAnswer(table, card) ? undefined : 'penalty-pending';
}

const notHeld = (table: Position, seat: number, card: Card): Found =>
  isHandKnown(table, seat) && !knownCardsAt(table, seat).includes(heldAs(card))
    ? 'not-held'
    : undefined;

/** A player whose right to play is a draw may play no other card than the one drawn. */
function notTheDrawnCard(
  table: Position,
  seat: number,
  play: ActionOf<'play'>,
  rules: Rulebook,
): Found {
  const drawn = table.after.card;
  if (seat === table.turn || !drawn || drawn === heldAs(play.card)) return undefined;
  const isByDraw = rules.letsPlayDrawn(table, seat) && !rules.letsMove(table, seat, play);
  return isByDraw ? 'not-the-drawn-card' : undefined;
}

const unlessExcused = (
  code: ExcusableCode | undefined,
  table: Position,
  seat: number,
  move: Move,
  rules: Rulebook,
): Found => (code && rules.houseRules?.excuses(table, seat, move, code) ? undefined : code);

/** What the rules say of an action that passes every other check. */
export function forbidden(table: Position, seat: number, action: Action, rules: Rulebook): Found {
  const own = rules.builtInFault(table, seat, action);
  if (own) return own;
  if (!rules.houseRules) return undefined;
  const { kind } = action;
  if (kind === 'round') return rules.houseRules.ban(table, seat, action) && 'unfair-opening';
  const isAsked = kind === 'play' || kind === 'pass' || (kind === 'draw' && table.penalty === 0);
  return isAsked && rules.houseRules.ban(table, seat, action) ? 'house-rule' : undefined;
}

export const playFault = (
  table: Position,
  seat: number,
  play: ActionOf<'play'>,
  rules: Rulebook,
): Found =>
  swapPending(table) ??
  unlessExcused(wrongPlayer(table, seat, play, rules), table, seat, play, rules) ??
  unlessExcused(penaltyPending(table, play.card, rules), table, seat, play, rules) ??
  unlessExcused(wrongCard(table, play.card), table, seat, play, rules) ??
  notHeld(table, seat, play.card) ??
  notTheDrawnCard(table, seat, play, rules);

const isPileSpent = (table: Position, rules: Rulebook): boolean =>
  table.penalty === 0 && rules.runsShort(table, 1);

export const drawFault = (
  table: Position,
  seat: number,
  draw: ActionOf<'draw'>,
  rules: Rulebook,
): Found =>
  swapPending(table) ??
  unlessExcused(wrongPlayer(table, seat, draw, rules), table, seat, draw, rules) ??
  (isPileSpent(table, rules) ? 'nothing-to-draw' : undefined);

/** Whether the rules forbid the player to move a draw, and leave no known card to play. */
function isCornered(table: Position, seat: number, rules: Rulebook): boolean {
  const player = nameAt(table, seat);
  if (!forbidden(table, seat, { kind: 'draw', player }, rules)) return false;
  const mayLay = (card: Card): boolean => {
    const play = { kind: 'play', player, card } as const;
    return !playFault(table, seat, play, rules) && !forbidden(table, seat, play, rules);
  };
  return !knownCardsAt(table, seat).some((held) => waysToLay(held).some(mayLay));
}

export function passFault(table: Position, seat: number, rules: Rulebook): Found {
  if (table.swapper !== null) return 'swap-pending';
  if (mayPassAfterDraw(table, seat)) return undefined;
  if (seat !== table.turn) return 'cannot-pass';
  const cannotMove =
    isPileSpent(table, rules) || (rules.houseRules && isCornered(table, seat, rules));
  return cannotMove ? undefined : 'cannot-pass';
}
