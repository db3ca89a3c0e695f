// The two ways in which a match ends before anyone has reached the target score.
import type { Match } from '../dealer/match.js';
import { nameAt } from '../game/position-queries.js';
import { ok, type Result } from '../result.js';
import { withDueAction } from './due-action.js';
import { withNews } from './room-news.js';
import { roomStatus } from './room-queries.js';
import { refuseMatchOver, refuseNotDealt } from './room-refusals.js';
import type { Room } from './room-state.js';

/** Ends the match now. The leader wins, and on a tie nobody wins. */
export function endByHost(room: Room, host: string): Result<Room> {
  if (!room.match) return refuseNotDealt();
  if (roomStatus(room) === 'over') return refuseMatchOver();
  return ok(endMatch(room, { by: host, winner: leaderOf(room.match) }));
}

/** Ends the match if its last round has just been won. On a tie, the winner of that round wins. */
export function endIfLastRound(room: Room): Room {
  const { match, options } = room;
  if (!match || roomStatus(room) !== 'round-over') return room;
  const { table } = match;
  const isLastRound = options.rounds !== undefined && table.match.round >= options.rounds;
  if (!isLastRound) return room;
  return endMatch(room, { by: null, winner: leaderOf(match) ?? nameAt(table, table.winner!) });
}

/** Returns the player with the highest score, or null if several players share it. */
function leaderOf({ table }: Match): string | null {
  const { scores } = table.match;
  const bestScore = Math.max(...scores);
  const leaders = table.players.filter((_, seat) => scores[seat] === bestScore);
  return leaders.length === 1 ? leaders[0]! : null;
}

function endMatch(room: Room, { by, winner }: { by: string | null; winner: string | null }): Room {
  const stopped = withDueAction({ ...room, ended: { winner } }, undefined);
  const ended = withNews(stopped, { kind: 'ended', by, winner });
  return winner === null ? ended : withNews(ended, { kind: 'match-won', player: winner });
}
