// Which fault an action is, if any. Each function tries its codes in the manual's order.
import type { Action, ActionOf } from './action.js';
import { heldAs, matches } from './card.js';
import type { FaultCode } from './fault-kinds.js';
import { beyond, isAllKnown, knownAt } from './hands.js';
import type { Move } from './move.js';
import { seatOf } from './names.js';
import type { Rulebook } from './rulebook.js';
import { handAt, mayPassAfterDraw, type Situation } from './table.js';

type Judgement = FaultCode | undefined;

function judgeMove(table: Situation, seat: number, move: Move, rules: Rulebook): Judgement {
  if (table.swapper !== null) return 'swap-pending';
  const isFree = seat === table.turn || rules.letsMove(table, seat, move);
  if (!isFree && !(move.kind === 'play' && rules.letsPlayDrawn(table, seat)))
    return 'not-your-turn';
  if (move.kind === 'draw')
    return table.penalty === 0 && rules.runsShort(table, 1) ? 'nothing-to-draw' : undefined;

  const { card } = move;
  if (table.penalty > 0 && card.face !== table.top.face && !rules.letsAnswer(table, card))
    return 'penalty-pending';
  if (!matches(card, table.top)) return 'no-match';
  if (isAllKnown(table, seat) && !knownAt(table, seat).includes(heldAs(card))) return 'not-held';
  const drawn = table.after.card;
  return !isFree && drawn && drawn !== heldAs(card) ? 'not-the-drawn-card' : undefined;
}

function judgeHand(table: Situation, seat: number, { cards }: ActionOf<'hand'>): Judgement {
  if (cards.length !== handAt(table, seat)) return 'hand-size';
  const known = knownAt(table, seat);
  return beyond(cards, known).length > cards.length - known.length ? 'hand-differs' : undefined;
}

function judgeChallenge({ challenge }: Situation, seat: number, outcome: string): Judgement {
  if (challenge?.challenger !== seat) return 'cannot-challenge';
  return challenge.isBluff === (outcome === 'lost') ? 'wrong-outcome' : undefined;
}

function judgePass(table: Situation, seat: number, rules: Rulebook): Judgement {
  if (table.swapper !== null) return 'swap-pending';
  if (mayPassAfterDraw(table, seat)) return undefined;
  const isStuck = seat === table.turn && table.penalty === 0 && rules.runsShort(table, 1);
  return isStuck ? undefined : 'cannot-pass';
}

function judgeSwap(table: Situation, seat: number, other: number): Judgement {
  if (other < 0) return 'unknown-player';
  return table.swapper === seat && other !== seat ? undefined : 'cannot-swap';
}

const canBeCaught = (table: Situation, seat: number): boolean =>
  table.catchable.includes(seat) && handAt(table, seat) === 1 && !table.called.includes(seat);

function judgeKind(table: Situation, seat: number, action: Action, rules: Rulebook): Judgement {
  switch (action.kind) {
    case 'play':
    case 'draw':
      return judgeMove(table, seat, action, rules);
    case 'hand':
      return judgeHand(table, seat, action);
    case 'uno':
      return handAt(table, seat) > 2 ? 'cannot-call' : undefined;
    case 'caught':
      return canBeCaught(table, seat) ? undefined : 'cannot-catch';
    case 'challenge':
      return judgeChallenge(table, seat, action.outcome);
    case 'pass':
      return judgePass(table, seat, rules);
    case 'swap':
      return judgeSwap(table, seat, seatOf(table.players, action.other));
    case 'round':
      return undefined;
  }
}

function isOverFor({ winner, match }: Situation, { kind }: Action): boolean {
  if (winner === null || kind === 'hand') return false;
  return kind !== 'round' || match.winner !== null;
}

/** Judges an action from `seat`, which is -1 for a stranger. Undefined means legal. */
export function judge(table: Situation, seat: number, action: Action, rules: Rulebook): Judgement {
  if (isOverFor(table, action)) return 'game-over';
  if (seat < 0) return 'unknown-player';
  const fault = judgeKind(table, seat, action, rules) ?? rules.forbids(table, seat, action);
  if (fault) return fault;
  const isEarly = action.kind === 'round' && table.winner === null && table.match.round > 0;
  return isEarly ? 'round-not-over' : undefined;
}
