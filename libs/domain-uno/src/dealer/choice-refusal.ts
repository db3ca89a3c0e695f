// A choice must pass two sets of checks: first the dealer's own, and then the core's.
import type { Action } from '../game/action.js';
import { explainFault } from '../game/faults/fault.js';
import { faultOf } from '../game/legality/legality.js';
import { nameAt } from '../game/position-queries.js';
import type { Rulebook } from '../game/rules/rulebook.js';
import type { Refusal } from '../result.js';
import { awaitedSeat, seatStillActingAfterDraw } from './awaited-seat.js';
import { actionOf, type Choice } from './choice.js';
import type { Match } from './match.js';

/** Why this seat may not make this choice. Undefined means that it may. */
export function refusalOfChoice(
  match: Match,
  seat: number,
  choice: Choice,
  rules: Rulebook,
): Refusal | undefined {
  const { table } = match;
  const refusal = dealerRefusal(match, seat, choice, rules);
  if (refusal) return refusal;
  // The core does not know `accept`, so during a round only the dealer's checks apply to it.
  if (choice.kind === 'accept' && table.winner === null) return undefined;

  const action = actionOf(choice, table);
  const code = faultOf(table, namedSeat(match, seat, choice), action, rules);
  if (!code) return undefined;
  const { message, rule } = explainFault(table, action, code, rules);
  return { code, message, ...(rule && { rule }) };
}

/** Makes the same checks as `refusalOfChoice`, without the slow work of explaining a fault. */
export const isLegalChoice = (
  match: Match,
  seat: number,
  choice: Choice & Action,
  rules: Rulebook,
): boolean =>
  !faultOf(match.table, namedSeat(match, seat, choice), choice, rules) &&
  !dealerRefusal(match, seat, choice, rules);

/** A catch names the player who is caught. Every other choice names the player who makes it. */
const namedSeat = ({ table }: Match, seat: number, choice: Choice): number =>
  choice.kind === 'caught' ? table.players.indexOf(choice.player) : seat;

/**
 * The dealer is stricter than a log: for example, nobody may play until a `+4` has been answered.
 * None of these refusals depends on a hidden card.
 */
function dealerRefusal(
  match: Match,
  seat: number,
  choice: Choice,
  rules: Rulebook,
): Refusal | undefined {
  const { table, answering } = match;
  const { kind, player } = choice;
  // The core refuses everything once the round is over.
  if (table.winner !== null) return undefined;
  if (kind === 'uno') return refusalToCall(match, seat);
  if (kind === 'caught') return refusalToCatch(match, seat, player);

  if (kind === 'accept' || kind === 'challenge') {
    if (seat === answering) return undefined;
    return { code: 'cannot-challenge', message: `no +4 awaits an answer from ${player}` };
  }
  const stacksOnPenalty = seat === answering && kind === 'play' && table.penalty > 0;
  if (answering !== null && !stacksOnPenalty) {
    const message = `${nameAt(table, answering)} must first accept the +4, or challenge it`;
    return { code: seat === answering ? 'answer-owed' : 'not-your-turn', message };
  }

  const seatThatDrew = seatStillActingAfterDraw(table, rules);
  if (seatThatDrew !== null && seatThatDrew !== seat) {
    const message = `${nameAt(table, seatThatDrew)} has drawn, and has yet to play or pass`;
    return { code: 'not-your-turn', message };
  }
  if (kind === 'pass' && seat !== awaitedSeat(match, rules))
    return { code: 'cannot-pass', message: `it is not ${player}'s turn` };
  return undefined;
}

const CALLS_ARE_OFF = 'UNO is not called at this table';

function refusalToCall({ table, calls, answering }: Match, seat: number): Refusal | undefined {
  const player = nameAt(table, seat);
  if (!calls) return { code: 'cannot-call', message: CALLS_ARE_OFF };
  if (seat === answering)
    return { code: 'answer-owed', message: `${player} must first answer the +4` };
  if (table.called.includes(seat))
    return { code: 'cannot-call', message: `${player} has called already` };
  return undefined;
}

function refusalToCatch(match: Match, seat: number, caught: string): Refusal | undefined {
  if (!match.calls) return { code: 'cannot-catch', message: CALLS_ARE_OFF };
  if (caught === nameAt(match.table, seat))
    return { code: 'cannot-catch', message: 'only another player can catch you' };
  return undefined;
}
