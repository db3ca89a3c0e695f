import type { RoomView } from '@arbitro/domain-uno';
import type { VNode } from 'preact';
import { Avatar } from './avatar.js';
import { botLevelLabel } from './bot-levels.js';
import { seatOf } from './table-queries.js';

/** A player's avatar and name, with notes such as "you", "host" or "easy bot". */
export function PlayerLabel({ table, name }: { table: RoomView; name: string }): VNode {
  const seat = seatOf(table, name);
  const { bot, level } = table.players[seat]!;
  const notes: string[] = [];
  if (name === table.you?.name) notes.push('you');
  if (name === table.host && table.status === 'waiting') notes.push('host');
  if (bot) notes.push(level ? `${botLevelLabel(level).toLowerCase()} bot` : 'bot');
  return (
    <span class="player-label">
      <Avatar seat={seat} isBot={bot} />
      <span>
        <bdi>{name}</bdi> {notes.length > 0 && <small>({notes.join(', ')})</small>}
      </span>
    </span>
  );
}
