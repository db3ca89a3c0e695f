// The ends of a match that come before anyone has reached the target.
import type { Match } from '../dealer/match.js';
import { nameAt } from '../game/position-queries.js';
import { ok, refuse, type Result } from '../result.js';
import { withNews } from './room-news.js';
import { roomStatus, type Room } from './room-state.js';

export const refuseNotDealt = (): Result<never> =>
  refuse('not-dealt', 'the host has not dealt yet');
export const refuseMatchOver = (): Result<never> => refuse('game-over', 'the match is over');

/** Null on a tie. */
function leaderOf({ table }: Match): string | null {
  const { scores } = table.match;
  const best = Math.max(...scores);
  const first = scores.indexOf(best);
  return first === scores.lastIndexOf(best) ? nameAt(table, first) : null;
}

function ended(room: Room, by: string | null, winner: string | null): Room {
  const over = withNews({ ...room, ended: { winner }, due: null }, { kind: 'ended', by, winner });
  return winner === null ? over : withNews(over, { kind: 'match-won', player: winner });
}

export function endByHost(room: Room, host: string): Result<Room> {
  if (!room.match) return refuseNotDealt();
  return roomStatus(room) === 'over'
    ? refuseMatchOver()
    : ok(ended(room, host, leaderOf(room.match)));
}

/** Ends the match, if the round that has just been won was its last. */
export function endIfLastRound(room: Room): Room {
  const { match, options } = room;
  if (roomStatus(room) !== 'round-over') return room;
  const { table } = match!;
  if (table.match.round < (options.rounds ?? Infinity)) return room;
  return ended(room, null, leaderOf(match!) ?? nameAt(table, table.winner!));
}
