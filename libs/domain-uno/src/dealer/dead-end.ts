// House rules can leave the dealer no way on. It then says so, instead of waiting or looping.
import { Core } from '../game/core.js';
import { nameAt } from '../game/position-queries.js';
import type { Position } from '../game/position.js';
import { RuleError } from '../game/rules/rule-error.js';
import type { Rulebook } from '../game/rules/rulebook.js';
import { awaitedSeat } from './awaited-seat.js';
import type { Choice } from './choice.js';
import { legalChoices } from './legal-choices.js';
import type { Match } from './match.js';

export const deadEndError = ({ rules }: Pick<Position, 'rules'>, what: string): RuleError =>
  new RuleError('no-way-on', `the rules ${rules.join(', ')} ${what}`);

const movesIn = (choices: readonly Choice[]): Choice[] =>
  choices.filter(({ kind }) => kind !== 'uno' && kind !== 'caught');

const isOnlyPass = (moves: readonly Choice[]): boolean =>
  moves.length === 1 && moves[0]!.kind === 'pass';

/** Passing changes no hand, so one lap of the table shows whether it would go on for ever. */
function mustAllPass(match: Match, first: number, rules: Rulebook): boolean {
  const core = new Core(match.table, rules);
  const ahead = { ...match, table: core.table };
  for (let seat = first, lap = 0; lap < match.table.players.length; lap++) {
    core.apply(seat, { kind: 'pass', player: nameAt(core.table, seat) });
    seat = core.table.turn;
    if (!isOnlyPass(movesIn(legalChoices(ahead, seat, rules)))) return false;
  }
  return true;
}

/** Why play cannot go on, if it cannot. `listed` are the awaited seat's choices, if at hand. */
export function findDeadEnd(
  match: Match,
  rules: Rulebook,
  listed?: readonly Choice[],
): RuleError | undefined {
  const seat = rules.houseRules ? awaitedSeat(match, rules) : null;
  if (seat === null) return undefined;
  const { table } = match;
  const moves = movesIn(listed ?? legalChoices(match, seat, rules));
  if (moves.length === 0) return deadEndError(table, `leave ${nameAt(table, seat)} no action`);
  if (!isOnlyPass(moves) || !mustAllPass(match, seat, rules)) return undefined;
  return deadEndError(table, 'leave every player nothing but to pass');
}
