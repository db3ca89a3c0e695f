import type { Step } from '@arbitro/domain-uno';
import type { CSSProperties, VNode } from 'preact';
import { useMemo } from 'preact/hooks';

/** More points than this would not show, so a long game is sampled. */
const MAX_POINTS = 400;
const COLOURS = 6;
const DASHES = ['none', '7 3', '2 3'];

const stroke = (seat: number): CSSProperties => ({
  stroke: `var(--series-${seat % COLOURS})`,
  strokeDasharray: DASHES[(seat + Math.floor(seat / COLOURS)) % DASHES.length],
});

function plot(steps: readonly Step[]): { most: number; lines: string[] } {
  const count = Math.min(steps.length, MAX_POINTS);
  const hands = Array.from(
    { length: count },
    (_, i) => steps[Math.round((i * (steps.length - 1)) / (count - 1))]!.table.hands,
  );
  const most = steps.reduce((highest, { table }) => Math.max(highest, ...table.hands), 0);
  const lines = hands[0]!.map((_, seat) =>
    hands
      .map((hand, i) => `${(i * 100) / (count - 1)},${100 - (hand[seat]! * 100) / most}`)
      .join(' '),
  );
  return { most, lines };
}

/** Hand sizes over a game of at least one move. */
export function Chart({ steps, index }: { steps: readonly Step[]; index: number }): VNode {
  const { most, lines } = useMemo(() => plot(steps), [steps]);
  const x = (index * 100) / (steps.length - 1);
  return (
    <figure class="chart">
      <figcaption>Cards in hand, move by move</figcaption>
      <div class="scale" aria-hidden="true">
        <span>{most}</span>
        <span>0</span>
      </div>
      <svg
        viewBox="0 0 100 100"
        preserveAspectRatio="none"
        role="img"
        aria-label={`Hand sizes over the game; the largest is ${most}`}
      >
        <path class="axis" d="M0,0V100H100" />
        <path class="cursor" d={`M${x},0V100`} />
        {lines.map((points, seat) => (
          <polyline points={points} style={stroke(seat)} />
        ))}
      </svg>
      <ul>
        {steps[0]!.table.players.map((player, seat) => (
          <li>
            <svg width="22" height="4" aria-hidden="true">
              <polyline points="0,2 22,2" style={stroke(seat)} />
            </svg>
            <bdi>{player}</bdi>
          </li>
        ))}
      </ul>
    </figure>
  );
}
