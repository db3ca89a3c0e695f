// Finds the moves that the statement does not decide, so that no counted case contains one.
import type { Move } from '../game/action.js';
import { areTwins, isNumber, matches, penaltyOf, type Card } from '../game/card.js';
import type { Position } from '../game/position.js';
import type { MatchStep } from '../log/replay.js';
import type { OpenTopic } from './topics.js';

/** `house rule` is a move that a common house rule allows. No case at all contains one. */
export type Ambiguity = OpenTopic | 'house rule';

export function ambiguityOf(move: Move, before: Position, step: MatchStep): Ambiguity | undefined {
  const seat = before.players.indexOf(move.player);
  if (seat < 0) return 'stranger';
  if (before.winner !== null) return undefined;

  const isOutOfTurn = seat !== before.turn;
  const madeLastMove = before.last.seat === seat;
  if (isOutOfTurn && madeLastMove && before.last.kind === 'draw')
    return move.kind === 'play' ? 'card after a draw' : 'house rule';
  if (move.kind !== 'play') return undefined;

  const { card } = move;
  if (madeLastMove && areTwins(card, before.top)) return 'double';
  if (isOutOfTurn && houseRuleAllowsOutOfTurn(card, seat, before)) return 'house rule';
  if (isOutOfTurn && !matches(card, before.top)) return 'wrong player and card';
  if (step.fault) return undefined;
  if (card.face === 'reverse' && before.players.length === 2) return 'two-player reverse';
  if (step.table.winner !== null && penaltyOf(card.face) > 0) return 'last card +2 or +4';
  return undefined;
}

function houseRuleAllowsOutOfTurn(card: Card, seat: number, { top, last }: Position): boolean {
  // Anyone may jump in with the twin of the top card.
  if (areTwins(card, top)) return true;
  // A player may lay several cards with the same face.
  if (last.seat === seat) return card.face === top.face;
  // A player who was passed over may answer with an action card.
  return last.passedOver === seat && !isNumber(card);
}
