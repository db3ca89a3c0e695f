import type { Table } from '@arbitro/domain-uno';
import type { VNode } from 'preact';
import { plural } from '../words.js';
import { CardFace } from './card.js';

const MAX_BACKS = 14;

export function TableView({ table }: { table: Table }): VNode {
  const { players, hands, turn, winner, direction, penalty } = table;
  const stateOf = (seat: number): string | undefined => {
    if (winner !== null) return seat === winner ? 'wins' : undefined;
    return seat === turn ? 'to play' : undefined;
  };
  return (
    <div class="felt" role="group" aria-label="The table">
      <div class="pile">
        <CardFace card={table.top} />
        <span>{direction === 1 ? '↓ In order' : '↑ Reversed'}</span>
        {penalty > 0 && <strong>{penalty} cards waiting</strong>}
      </div>
      <ul>
        {players.map((player, seat) => (
          <li data-state={stateOf(seat)}>
            <span class="name">
              <bdi>{player}</bdi> <em>{stateOf(seat)}</em>
            </span>
            <span
              class="backs"
              aria-hidden="true"
              style={{ '--cards': Math.min(hands[seat]!, MAX_BACKS) }}
            />
            <span class="count">{plural(hands[seat]!, 'card')}</span>
          </li>
        ))}
      </ul>
    </div>
  );
}
