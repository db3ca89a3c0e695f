// The checks for a card, a draw and a pass. Each function returns the code of the first check that
// fails, or undefined if none does. The kata's own two checks are in kata.ts.
import type { ActionOf, Move } from '../action.js';
import { heldAs, waysToLay, type Card } from '../card.js';
import type { FaultCode } from '../faults/fault-codes.js';
import { isHandKnown, knownCardsAt } from '../known-cards.js';
import { mayPassAfterDraw, nameAt, penaltyFaceOf } from '../position-queries.js';
import type { Position } from '../position.js';
import type { ExcusableCode } from '../rules/house-rule.js';
import type { Rulebook } from '../rules/rulebook.js';
import { wrongCard, wrongPlayer } from './kata.js';
import { ruleFault } from './rule-fault.js';

export function playFault(
  table: Position,
  seat: number,
  play: ActionOf<'play'>,
  rules: Rulebook,
): FaultCode | undefined {
  const { card } = play;
  const isExcused = (code: ExcusableCode): boolean =>
    isAllowedDespite(code, table, seat, play, rules);
  const playsAfterDraw = seat !== table.turn && rules.letsPlayDrawn(table, seat);

  if (table.swapper !== null) return 'swap-pending';
  if (wrongPlayer(table, seat) && !playsAfterDraw && !isExcused('not-your-turn'))
    return 'not-your-turn';
  if (ignoresPenalty(table, card) && !isExcused('penalty-pending')) return 'penalty-pending';
  if (wrongCard(table, card) && !isExcused('no-match')) return 'no-match';
  if (isKnownToLack(table, seat, card)) return 'not-held';
  // Only a built-in rule can waive the last check. A team's `excuses` is never asked about it.
  const playsOtherCard = playsAfterDraw && differsFromDrawnCard(table, card);
  if (playsOtherCard && !rules.waives('not-the-drawn-card', table, seat, play))
    return 'not-the-drawn-card';
  return undefined;
}

export function drawFault(
  table: Position,
  seat: number,
  draw: ActionOf<'draw'>,
  rules: Rulebook,
): FaultCode | undefined {
  if (table.swapper !== null) return 'swap-pending';
  if (wrongPlayer(table, seat) && !isAllowedDespite('not-your-turn', table, seat, draw, rules))
    return 'not-your-turn';
  return isNothingLeftToDraw(table, rules) ? 'nothing-to-draw' : undefined;
}

/** A player may pass after a draw, or on their turn if they cannot draw. */
export function passFault(table: Position, seat: number, rules: Rulebook): FaultCode | undefined {
  if (table.swapper !== null) return 'swap-pending';
  if (mayPassAfterDraw(table, seat)) return undefined;
  if (seat !== table.turn) return 'cannot-pass';
  const mayPass = isNothingLeftToDraw(table, rules) || hasNoOtherMove(table, seat, rules);
  return mayPass ? undefined : 'cannot-pass';
}

/** Whether a built-in rule waives this fault for this move, or a house rule excuses it. */
function isAllowedDespite(
  code: ExcusableCode,
  table: Position,
  seat: number,
  move: Move,
  rules: Rulebook,
): boolean {
  if (rules.waives(code, table, seat, move)) return true;
  return rules.houseRules?.excuses(code, table, seat, move) ?? false;
}

/**
 * A card answers a waiting penalty if it has the face that made the penalty, or the top card's
 * face. The two differ only if a team's rule has let the top card pass the penalty on.
 */
const ignoresPenalty = (table: Position, { face }: Card): boolean =>
  table.penalty > 0 && face !== penaltyFaceOf(table) && face !== table.top.face;

const isKnownToLack = (table: Position, seat: number, card: Card): boolean =>
  isHandKnown(table, seat) && !knownCardsAt(table, seat).includes(heldAs(card));

const differsFromDrawnCard = ({ after }: Position, card: Card): boolean =>
  after.card !== undefined && after.card !== heldAs(card);

/** A waiting penalty can always be taken: the player then draws as many cards as are left. */
const isNothingLeftToDraw = (table: Position, rules: Rulebook): boolean =>
  table.penalty === 0 && rules.runsShort(table, 1);

/** Whether a house rule forbids this seat to draw, while none of its known cards may be played. */
function hasNoOtherMove(table: Position, seat: number, rules: Rulebook): boolean {
  const player = nameAt(table, seat);
  if (!ruleFault(table, seat, { kind: 'draw', player }, rules)) return false;
  const mayPlay = (card: Card): boolean => {
    const play = { kind: 'play', player, card } as const;
    return !playFault(table, seat, play, rules) && !ruleFault(table, seat, play, rules);
  };
  return !knownCardsAt(table, seat).some((held) => waysToLay(held).some(mayPlay));
}
