// House rules can make it impossible to go on. The dealer then says so, and does not wait or loop.
import { Core } from '../game/core.js';
import { nameAt } from '../game/position-queries.js';
import type { Position } from '../game/position.js';
import { confirmAnswer } from '../game/rules/impure-rules.js';
import { RuleError } from '../game/rules/rule-error.js';
import type { Rulebook } from '../game/rules/rulebook.js';
import { awaitedSeat } from './awaited-seat.js';
import type { Choice } from './choice.js';
import { legalChoices } from './legal-choices.js';
import type { Match } from './match.js';

/** `problem` ends a sentence that begins with the rules' names, as in "allow no opening card". */
export const deadEndError = ({ rules }: Pick<Position, 'rules'>, problem: string): RuleError =>
  new RuleError('no-way-on', `the rules ${rules.join(', ')} ${problem}`);

/** Why play cannot go on, if it cannot. Pass the awaited seat's choices if you have listed them. */
export function findDeadEnd(
  match: Match,
  rules: Rulebook,
  awaitedChoices?: readonly Choice[],
): RuleError | undefined {
  if (!rules.houseRules) return undefined;
  const seat = awaitedSeat(match, rules);
  if (seat === null) return undefined;

  const deadEnd = describeDeadEnd(match, seat, rules, awaitedChoices);
  if (deadEnd === undefined) return undefined;
  confirmAnswer(rules, () => describeDeadEnd(match, seat, rules) === deadEnd);
  return deadEndError(match.table, deadEnd);
}

function describeDeadEnd(
  match: Match,
  seat: number,
  rules: Rulebook,
  choices: readonly Choice[] = legalChoices(match, seat, rules),
): string | undefined {
  const moves = withoutCallsAndCatches(choices);
  if (moves.length === 0) return `leave ${nameAt(match.table, seat)} no action`;
  if (isOnlyPass(moves) && mustEveryonePass(match, seat, rules))
    return 'leave every player nothing but to pass';
  return undefined;
}

export const withoutCallsAndCatches = (choices: readonly Choice[]): Choice[] =>
  choices.filter(({ kind }) => kind !== 'uno' && kind !== 'caught');

const isOnlyPass = (moves: readonly Choice[]): boolean =>
  moves.length === 1 && moves[0]!.kind === 'pass';

/** A pass changes no hand. So if each player in turn can only pass, that will never end. */
function mustEveryonePass(match: Match, firstSeat: number, rules: Rulebook): boolean {
  const core = new Core(match.table, rules);
  const lookAhead = { ...match, table: core.table };
  let seat = firstSeat;
  for (let passes = 0; passes < match.table.players.length; passes++) {
    core.apply(seat, { kind: 'pass', player: nameAt(core.table, seat) });
    seat = core.table.turn;
    if (!isOnlyPass(withoutCallsAndCatches(legalChoices(lookAhead, seat, rules)))) return false;
  }
  return true;
}
