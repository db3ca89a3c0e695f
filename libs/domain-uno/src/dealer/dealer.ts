// The dealer's pure functions. Each works on a copy of the match, through a `Playout`. They are
// documented in library.ts. A name that ends in `With` takes the catalogue of rules to use.
import type { GameEvent } from '../game/events.js';
import { seatOf } from '../game/names.js';
import type { Catalogue } from '../game/rules/catalogue.js';
import { contradictionError } from '../game/rules/impure-rules.js';
import { quote } from '../log/log-error.js';
import { ok, refuse, refuseOnDeadEnd, type Result } from '../result.js';
import { chooserOf } from './choice.js';
import type { MatchView } from './match-view.js';
import { refusalToDeal, type Match, type MatchOptions, type MatchUpdate } from './match.js';
import { parseChoice } from './parse-choice.js';
import { Playout } from './playout.js';
import type { Random } from './random.js';
import { seatPlayers } from './seating.js';
import { viewForPlayer } from './view.js';

const newRecord = (): { lines: string[]; events: GameEvent[] } => ({ lines: [], events: [] });

export function dealMatchWith(
  catalogue: Catalogue,
  names: readonly string[],
  random: Random,
  options: MatchOptions = {},
): Result<MatchUpdate> {
  const seated = seatPlayers(names, options, catalogue);
  return seated.ok ? dealRoundWith(catalogue, seated.value, random) : seated;
}

export function dealRoundWith(
  catalogue: Catalogue,
  match: Match,
  random: Random,
): Result<MatchUpdate> {
  const refusal = refusalToDeal(match);
  if (refusal) return { ok: false, refusal };
  const record = newRecord();
  const playout = new Playout(match, random, record, catalogue);
  return refuseOnDeadEnd(() => {
    playout.dealRound();
    return { match: playout.finish(), lines: record.lines, events: record.events };
  });
}

export function takeActionWith(
  catalogue: Catalogue,
  match: Match,
  player: string,
  action: string,
  random: Random,
): Result<MatchUpdate> {
  const { players } = match.table;
  const name = players[seatOf(players, player)];
  if (name === undefined) return refuse('unknown-player', `${quote(player)} is not at this table`);
  const choice = parseChoice(action, name, players);
  if (!choice.ok) return choice;
  if (chooserOf(choice.value) !== name)
    return refuse('not-your-action', `you are ${name}, and may act only as yourself`);

  const record = newRecord();
  const playout = new Playout(match, random, record, catalogue);
  const refusal = playout.check(choice.value);
  if (refusal) return { ok: false, refusal };
  playout.apply(choice.value);
  return ok({ match: playout.finish(), lines: record.lines, events: record.events });
}

/**
 * Takes an action that the dealer has just listed. A refusal then means that a rule is not pure.
 */
export function takeListedAction(
  catalogue: Catalogue,
  match: Match,
  player: string,
  action: string,
  random: Random,
): Result<MatchUpdate> {
  const taken = takeActionWith(catalogue, match, player, action, random);
  if (!taken.ok) throw contradictionError(catalogue.rulebookOf(match.table.rules));
  return taken;
}

export const viewMatchWith = (catalogue: Catalogue, match: Match, player?: string): MatchView =>
  viewForPlayer(match, player, catalogue.rulebookOf(match.table.rules));
