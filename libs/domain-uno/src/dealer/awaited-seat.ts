// The dealer waits where a log need not. None of its reasons depends on a hidden card.
import type { Rulebook } from '../game/rules/built-in-rules.js';
import { nameAt } from '../game/position-queries.js';
import type { Refusal } from '../result.js';
import type { Choice } from './choice.js';
import type { Match } from './match.js';

/** Whoever has drawn and may go on. The dealer waits for them, whatever the card was. */
function drawerOf({ table }: Match, rules: Rulebook): number | null {
  const { kind, seat } = table.after;
  if (kind !== 'draw') return null;
  if (rules.letsPlayDrawn(table, seat!)) return seat;
  return rules.letsMove(table, seat!, { kind, player: nameAt(table, seat!) }) ? seat : null;
}

/** The seat that the dealer waits for; null once the round is won. */
export function awaitedSeat(match: Match, rules: Rulebook): number | null {
  const { winner, swapper, turn } = match.table;
  return winner === null ? (match.answering ?? swapper ?? drawerOf(match, rules) ?? turn) : null;
}

const no = (code: Refusal['code'], message: string): Refusal => ({ code, message });

function whyNotCall(match: Match, seat: number, { kind, player }: Choice): Refusal | undefined {
  const code = kind === 'uno' ? 'cannot-call' : 'cannot-catch';
  const isOwn = player === nameAt(match.table, seat);
  if (!match.calls) return no(code, 'UNO is not called at this table');
  if (kind === 'caught') return isOwn ? no(code, 'only another player can catch you') : undefined;
  if (seat === match.answering) return no('answer-owed', `${player} must first answer the +4`);
  return match.table.called.includes(seat) ? no(code, `${player} has called already`) : undefined;
}

/** Why the dealer will not put this choice of this seat to the referee, if it will not. */
export function dealerRefusal(
  match: Match,
  seat: number,
  choice: Choice,
  rules: Rulebook,
): Refusal | undefined {
  const { table, answering } = match;
  const { kind, player } = choice;
  if (table.winner !== null) return undefined;
  if (kind === 'uno' || kind === 'caught') return whyNotCall(match, seat, choice);
  if (kind === 'accept' || kind === 'challenge')
    return seat === answering
      ? undefined
      : no('cannot-challenge', `no +4 awaits an answer from ${player}`);
  if (answering !== null && (seat !== answering || kind !== 'play' || table.penalty === 0)) {
    const message = `${nameAt(table, answering)} must first accept the +4, or challenge it`;
    return no(seat === answering ? 'answer-owed' : 'not-your-turn', message);
  }
  const drawer = drawerOf(match, rules);
  if (drawer !== null && drawer !== seat)
    return no('not-your-turn', `${nameAt(table, drawer)} has drawn, and has yet to play or pass`);
  const isLate = kind === 'pass' && seat !== awaitedSeat(match, rules);
  return isLate ? no('cannot-pass', `it is not ${player}'s turn`) : undefined;
}
