import type { RoomView } from '@arbitro/domain-uno';
import type { VNode } from 'preact';
import { plural } from '../text.js';
import { Avatar } from './avatar.js';
import { levelTitle } from './terms.js';

/** A player's face and name, and what else tells them apart. */
export function Player({ table, name }: { table: RoomView; name: string }): VNode {
  const seat = table.players.findIndex((player) => player.name === name);
  const { bot, level } = table.players[seat]!;
  const notes = [
    name === table.you?.name && 'you',
    table.status === 'waiting' && name === table.host && 'host',
    bot && `${levelTitle(level ?? '').toLowerCase()} bot`.trim(),
  ].filter(Boolean);
  return (
    <span class="player">
      <Avatar seat={seat} bot={bot} />
      <span>
        <bdi>{name}</bdi> {notes.length > 0 && <small>({notes.join(', ')})</small>}
      </span>
    </span>
  );
}

/** The match's totals, the leader first. */
export function Standings({ table }: { table: RoomView }): VNode {
  return (
    <ol class="standings" aria-label="Points in the match">
      {table.players
        .toSorted((a, b) => b.points - a.points)
        .map(({ name, points }) => (
          <li key={name} style={{ '--part': Math.min(points / table.points, 1) }}>
            <Player table={table} name={name} />
            <b>{plural(points, 'point')}</b>
          </li>
        ))}
    </ol>
  );
}
