import type { RoomView } from '@arbitro/domain-uno';
import type { VNode } from 'preact';
import { plural } from '../text.js';
import { PlayerLabel } from './player-label.js';

/** Lists each player's points in the match, with a bar that shows how near they are to winning. */
export function Standings({ table }: { table: RoomView }): VNode {
  const leaderFirst = table.players.toSorted((a, b) => b.points - a.points);
  return (
    <ol class="standings" aria-label="Points in the match">
      {leaderFirst.map(({ name, points }) => (
        <li key={name} style={{ '--fraction': Math.min(points / table.points, 1) }}>
          <PlayerLabel table={table} name={name} />
          <b>{plural(points, 'point')}</b>
        </li>
      ))}
    </ol>
  );
}
