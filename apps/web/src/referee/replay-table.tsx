import { formatCard, whoIsToAct, type MatchStep } from '@arbitro/domain-uno';
import type { VNode } from 'preact';
import { CardImage, CardRow } from '../card.js';
import { plural } from '../text.js';
import { countPlayersDealtIn } from './steps.js';

const MAX_CARD_BACKS = 14;

/** The table as it stands at one step of a log. */
export function ReplayTable({ table }: Pick<MatchStep, 'table'>): VNode {
  const { players, hands, known, called, winner, direction, penalty, match } = table;
  const hasScores = match.scores.some(Boolean);
  const next = whoIsToAct(table);
  const knownCardsOf = (seat: number): readonly string[] => known[seat] ?? [];
  const isWaiting = (seat: number): boolean => seat >= countPlayersDealtIn(table);
  function statusOf(seat: number): string | undefined {
    if (seat === winner) return 'wins';
    return seat === next?.seat ? `to ${next.to}` : undefined;
  }
  return (
    <div class="replay-table" role="group" aria-label="The table">
      <div class="top-card">
        {match.round > 1 && <span>Round {match.round}</span>}
        <CardImage card={formatCard(table.top)} />
        <span>{direction === 1 ? '↓ In order' : '↑ Reversed'}</span>
        {penalty > 0 && <strong>{penalty} waiting</strong>}
      </div>
      <ul>
        {players.map((player, seat) => (
          <li data-state={statusOf(seat)}>
            <span class="name">
              <bdi>{player}</bdi> <em>{statusOf(seat)}</em>
              {called.includes(seat) && <em> UNO!</em>}
            </span>
            <span
              class="card-backs"
              aria-hidden="true"
              style={{ '--card-count': Math.min(hands[seat]!, MAX_CARD_BACKS) }}
            />
            <span class="count">
              {isWaiting(seat) ? 'plays next round' : plural(hands[seat]!, 'card')}
              {hasScores && !isWaiting(seat) && ` · ${match.scores[seat]} pts`}
            </span>
            {knownCardsOf(seat).length > 0 && <CardRow cards={knownCardsOf(seat)} />}
          </li>
        ))}
      </ul>
    </div>
  );
}
