import { formatAction } from '../game/action.js';
import { Core } from '../game/core.js';
import type { GameEvent } from '../game/events.js';
import type { Catalogue } from '../game/rules/catalogue.js';
import { noClues } from './clues.js';
import { latestFirstSeat, type Match, type MatchUpdate } from './match.js';

/**
 * Seats a new player between two rounds, so that the next deal includes them.
 * The name must have passed `admitPlayer`, and the match must be between two rounds.
 */
export function joinMatchWith(catalogue: Catalogue, match: Match, player: string): MatchUpdate {
  const join = { kind: 'join', player } as const;
  const events: GameEvent[] = [];
  const core = new Core(match.table, catalogue.rulebookOf(match.table.rules));
  core.events = events;
  // The new player has no seat yet.
  core.apply(-1, join);
  const { table } = core;
  const joined = { ...match, table, clues: noClues(table), firstSeat: latestFirstSeat(match) };
  return { match: joined, lines: [formatAction(join)], events };
}
