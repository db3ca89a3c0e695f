import type { MatchStep } from '@arbitro/domain-uno';
import type { CSSProperties, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { chartPathsOf, xOf, type ValuesOf } from './chart-paths.js';
import { countPlayersDealtIn } from './steps.js';

/** The stylesheet defines the colours `--series-0` to `--series-5`. */
const COLOUR_COUNT = 6;
const DASH_PATTERNS = ['none', '7 3', '2 3'];

/** With many players the colours repeat, and two seats of one colour get different dashes. */
function lineStyleOf(seat: number): CSSProperties {
  const colourRepeats = Math.floor(seat / COLOUR_COUNT);
  return {
    stroke: `var(--series-${seat % COLOUR_COUNT})`,
    strokeDasharray: DASH_PATTERNS[(seat + colourRepeats) % DASH_PATTERNS.length],
  };
}

const handSizesOf: ValuesOf = (table) => table.hands.slice(0, countPlayersDealtIn(table));
const scoresOf: ValuesOf = ({ players, match }) =>
  players.map((_, seat) => match.scores[seat] ?? 0);

interface Props {
  steps: readonly MatchStep[];
  selectedIndex: number;
}

interface LineChartProps extends Props {
  title: string;
  valuesOf: ValuesOf;
}

function LineChart({ steps, selectedIndex, title, valuesOf }: LineChartProps): VNode {
  const { maxValue, lines, markers } = useMemo(() => chartPathsOf(steps, valuesOf), [steps]);
  return (
    <figure class="chart">
      <figcaption>{title}, move by move</figcaption>
      <div class="scale" aria-hidden="true">
        <span>{maxValue}</span>
        <span>0</span>
      </div>
      <svg
        viewBox="0 0 100 100"
        preserveAspectRatio="none"
        role="img"
        aria-label={`${title} over the game; the most is ${maxValue}`}
      >
        <path class="axis" d="M0,0V100H100" />
        <path class="markers" d={markers} />
        <path class="cursor" d={`M${xOf(selectedIndex, steps.length)},0V100`} />
        {lines.map((points, seat) => (
          <polyline points={points} style={lineStyleOf(seat)} />
        ))}
      </svg>
      <ul>
        {steps.at(-1)!.table.players.map((player, seat) => (
          <li>
            <svg width="22" height="4" aria-hidden="true">
              <polyline points="0,2 22,2" style={lineStyleOf(seat)} />
            </svg>
            <bdi>{player}</bdi>
          </li>
        ))}
        {markers && <li class="muted">Lines: rounds. Ticks: calls, catches and challenges.</li>}
      </ul>
    </figure>
  );
}

/**
 * Draws the hand sizes over a game, and the scores if there are any. It needs two steps or more.
 */
export function Charts(props: Props): VNode {
  const hasScores = props.steps.at(-1)!.table.match.scores.some(Boolean);
  return (
    <>
      <LineChart {...props} title="Cards in hand" valuesOf={handSizesOf} />
      {hasScores && <LineChart {...props} title="Points" valuesOf={scoresOf} />}
    </>
  );
}
