import { formatCard } from '../game/card.js';
import { seatOf } from '../game/names.js';
import { undealt } from '../game/position.js';
import { quote } from '../log/log-error.js';
import { ok, refuse, type Result } from '../result.js';
import { Dealing } from './dealing.js';
import type { Match, MatchOptions, MatchUpdate } from './match.js';
import type { Random } from './random.js';
import { readRequest, whyRefused } from './requests.js';
import { admit, settleOptions } from './seating.js';

/** Seats 2 to 10 players and deals the first round. */
export function dealMatch(
  names: readonly string[],
  random: Random,
  options: MatchOptions = {},
): Result<MatchUpdate> {
  const settled = settleOptions(options);
  if (!settled.ok) return settled;
  const players: string[] = [];
  for (const name of names) {
    const admitted = admit(name, players, settled.value);
    if (!admitted.ok) return admitted;
    players.push(admitted.value);
  }
  return dealTo(players, random, settled.value);
}

/** Deals the first round to players who have been admitted. */
export function dealTo(
  players: readonly string[],
  random: Random,
  { rules, cards, points, challenges, calls }: Required<MatchOptions>,
): Result<MatchUpdate> {
  if (players.length < 2) return refuse('too-few-players', 'a match needs at least 2 players');
  const table = undealt(players, rules, { cards, points });
  const empty = { table, pile: [], discards: [], answering: null, challenges, calls };
  const { match, lines, events } = new Dealing(empty, random).openRound().done();
  const settings = [`rules ${rules.join(' ')}`, `${cards} cards`, `${points} points`];
  // The first round is opened by its card alone.
  const start = [`${players.length} players`, ...players, ...settings, formatCard(match.table.top)];
  return ok({ match, lines: start.concat(lines.slice(1)), events });
}

/** Deals the next round, which the next seat begins. */
export function dealRound(match: Match, random: Random): Result<MatchUpdate> {
  const { winner, match: state } = match.table;
  if (state.winner !== null) return refuse('game-over', 'the match is over');
  if (winner === null) return refuse('already-dealt', 'a round is under way');
  return ok(new Dealing(match, random).openRound().done());
}

/** Takes one of the actions in a player's view, in any spelling that a log allows. */
export function takeAction(
  match: Match,
  player: string,
  action: string,
  random: Random,
): Result<MatchUpdate> {
  const { players } = match.table;
  const seat = seatOf(players, player);
  if (seat < 0) return refuse('unknown-player', `${quote(player)} is not at this table`);
  const read = readRequest(match, action);
  if (!read.ok) return read;
  const request = read.value;
  const refusal = whyRefused(match, seat, request);
  if (refusal) return { ok: false, refusal };
  const dealing = new Dealing(match, random);
  return ok(
    (request.kind === 'accept'
      ? dealing.accept(seat)
      : dealing.play(request, players[seat])
    ).done(),
  );
}
