import { formatCard, whoIsToAct, type MatchStep } from '@arbitro/domain-uno';
import type { VNode } from 'preact';
import { CardImage, CardRow } from '../card.js';
import { plural } from '../text.js';

const MAX_BACKS = 14;

export function TableView({ table }: Pick<MatchStep, 'table'>): VNode {
  const { players, hands, known, called, winner, direction, penalty, match } = table;
  const isScored = match.scores.some(Boolean);
  const next = whoIsToAct(table);
  function stateOf(seat: number): string | undefined {
    if (seat === winner) return 'wins';
    return seat === next?.seat ? `to ${next.to}` : undefined;
  }
  return (
    <div class="felt recorded" role="group" aria-label="The table">
      <div class="pile">
        {match.round > 1 && <span>Round {match.round}</span>}
        <CardImage card={formatCard(table.top)} />
        <span>{direction === 1 ? '↓ In order' : '↑ Reversed'}</span>
        {penalty > 0 && <strong>{penalty} waiting</strong>}
      </div>
      <ul>
        {players.map((player, seat) => (
          <li data-state={stateOf(seat)}>
            <span class="name">
              <bdi>{player}</bdi> <em>{stateOf(seat)}</em>
              {called.includes(seat) && <em> UNO!</em>}
            </span>
            <span
              class="backs"
              aria-hidden="true"
              style={{ '--cards': Math.min(hands[seat]!, MAX_BACKS) }}
            />
            <span class="count">
              {plural(hands[seat]!, 'card')}
              {isScored && ` · ${match.scores[seat]} pts`}
            </span>
            {!!known[seat]?.length && <CardRow cards={known[seat]} />}
          </li>
        ))}
      </ul>
    </div>
  );
}
