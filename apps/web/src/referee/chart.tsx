import type { MatchStep } from '@arbitro/domain-uno';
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

interface Props {
  steps: readonly MatchStep[];
  index: number;
}

type Figures = (table: MatchStep['table']) => readonly number[];

const handSizes: Figures = ({ hands }) => hands;
const scores: Figures = ({ players, match }) => players.map((_, seat) => match.scores[seat] ?? 0);

/** Each of these actions is marked on the axis. */
const MARKS: Record<string, string> = { round: 'V0', uno: 'v-4', caught: 'v-4', challenge: 'v-4' };

function plot(
  steps: Props['steps'],
  figuresOf: Figures,
): { most: number; lines: string[]; marks: string } {
  const count = Math.min(steps.length, MAX_POINTS);
  const points = Array.from({ length: count }, (_, i) =>
    figuresOf(steps[Math.round((i * (steps.length - 1)) / (count - 1))]!.table),
  );
  const most = steps.reduce((highest, { table }) => Math.max(highest, ...figuresOf(table)), 0);
  const lines = points[0]!.map((_, seat) =>
    points
      .map((point, i) => `${(i * 100) / (count - 1)},${100 - (point[seat]! * 100) / most}`)
      .join(' '),
  );
  const marks = steps.flatMap(({ action, fault }, i) => {
    const mark = action && !fault && MARKS[action.kind];
    return mark ? `M${((i * 100) / (steps.length - 1)).toFixed(1)},100${mark}` : [];
  });
  return { most, lines, marks: [...new Set(marks)].join('') };
}

function Chart({
  steps,
  index,
  title,
  figuresOf,
}: Props & { title: string; figuresOf: Figures }): VNode {
  const { most, lines, marks } = useMemo(() => plot(steps, figuresOf), [steps]);
  const x = (index * 100) / (steps.length - 1);
  return (
    <figure class="chart">
      <figcaption>{title}, move by move</figcaption>
      <div class="scale" aria-hidden="true">
        <span>{most}</span>
        <span>0</span>
      </div>
      <svg
        viewBox="0 0 100 100"
        preserveAspectRatio="none"
        role="img"
        aria-label={`${title} over the game; the most is ${most}`}
      >
        <path class="axis" d="M0,0V100H100" />
        <path class="marks" d={marks} />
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
        {marks && <li class="muted">Lines: rounds. Ticks: calls, catches and challenges.</li>}
      </ul>
    </figure>
  );
}

/** Hand sizes, and scores if there are any, over a game of at least one move. */
export function Charts(props: Props): VNode {
  const isScored = props.steps.at(-1)!.table.match.scores.some(Boolean);
  return (
    <>
      <Chart {...props} title="Cards in hand" figuresOf={handSizes} />
      {isScored && <Chart {...props} title="Points" figuresOf={scores} />}
    </>
  );
}
