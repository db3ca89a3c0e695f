// Turns a game into SVG coordinates, in a square of 100 by 100 whose origin is at the top left.
import type { MatchStep } from '@arbitro/domain-uno';

/** Returns one value for each seat, such as the size of its hand. */
export type ValuesOf = (table: MatchStep['table']) => readonly number[];

interface ChartPaths {
  readonly maxValue: number;
  /** The points of a polyline for each seat. */
  readonly lines: readonly string[];
  /** One path that marks the rounds, calls, catches and challenges. */
  readonly markers: string;
}

const SIZE = 100;
/** The chart has no room to show more points than this, so a longer game is sampled. */
const MAX_POINTS = 400;

// These path commands draw upwards from the horizontal axis.
const FULL_HEIGHT_LINE = 'V0';
const SHORT_TICK = 'v-4';
const MARKER_BY_ACTION: Record<string, string> = {
  round: FULL_HEIGHT_LINE,
  uno: SHORT_TICK,
  caught: SHORT_TICK,
  challenge: SHORT_TICK,
};

/** Spreads `count` points evenly from the left edge to the right edge. */
export const xOf = (index: number, count: number): number => (index * SIZE) / (count - 1);

function sampleSteps(steps: readonly MatchStep[]): MatchStep[] {
  const count = Math.min(steps.length, MAX_POINTS);
  const lastIndex = steps.length - 1;
  return Array.from({ length: count }, (_, i) => steps[Math.round((i * lastIndex) / (count - 1))]!);
}

function markersOf(steps: readonly MatchStep[]): string {
  const markers = steps.flatMap(({ action, fault }, i) => {
    const marker = action && !fault ? MARKER_BY_ACTION[action.kind] : undefined;
    return marker ? `M${xOf(i, steps.length).toFixed(1)},${SIZE}${marker}` : [];
  });
  // In a long game, many markers fall on the same place.
  return [...new Set(markers)].join('');
}

export function chartPathsOf(steps: readonly MatchStep[], valuesOf: ValuesOf): ChartPaths {
  const maxValue = steps.reduce((max, { table }) => Math.max(max, ...valuesOf(table)), 0);
  const yOf = (value: number): number => SIZE - (value * SIZE) / maxValue;
  const samples = sampleSteps(steps).map(({ table }) => valuesOf(table));
  // The line of a player who joins later starts at her first value.
  const lineOf = (seat: number): string =>
    samples
      .flatMap((values, i) =>
        seat < values.length ? `${xOf(i, samples.length)},${yOf(values[seat]!)}` : [],
      )
      .join(' ');
  return {
    maxValue,
    lines: steps.at(-1)!.table.players.map((_, seat) => lineOf(seat)),
    markers: markersOf(steps),
  };
}
