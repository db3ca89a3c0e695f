// Places the seats in the grid of the felt, which felt.css defines. It has 6 columns and 9 rows:
//
//   row 1         the rivals who sit at the top share the 6 columns
//   rows 2 to 7   the rivals on the left and on the right share the 6 rows, around the piles
//   row 8         the news
//   row 9         the user's own seat
//
// A `gridArea` is written as "row start / column start / row end / column end".
type Style = Record<string, string>;

const SHARED_TRACKS = 6;
const FIRST_SIDE_ROW = 2;
const LEFT_SIDE = { column: 1, justifySelf: 'start' };
const RIGHT_SIDE = { column: 5, justifySelf: 'end' };

/** The index is the number of rivals. Those who do not sit on a side sit at the top. */
const SEATS_PER_SIDE = [0, 0, 0, 1, 1, 1, 2, 2, 3, 3, 3];

export const seatsPerSide = (rivalCount: number): number => SEATS_PER_SIDE[rivalCount]!;

function topSeatStyle(indexFromLeft: number, seatCount: number): Style {
  const columns = SHARED_TRACKS / seatCount;
  return { gridArea: `1 / ${1 + indexFromLeft * columns} / auto / span ${columns}` };
}

function sideSeatStyle(side: typeof LEFT_SIDE, indexFromTop: number, seatCount: number): Style {
  const rows = SHARED_TRACKS / seatCount;
  const row = FIRST_SIDE_ROW + indexFromTop * rows;
  return {
    gridArea: `${row} / ${side.column} / span ${rows} / span 2`,
    justifySelf: side.justifySelf,
  };
}

/** Positions run clockwise. Position 0 is on the user's left, and the last one is the user's. */
export function seatStyleAt(position: number, rivalCount: number): Style {
  if (position === rivalCount) return { gridArea: '9 / 1 / auto / -1' };
  const perSide = seatsPerSide(rivalCount);
  const atTop = rivalCount - 2 * perSide;
  if (position < perSide) return sideSeatStyle(LEFT_SIDE, perSide - 1 - position, perSide);
  if (position < perSide + atTop) return topSeatStyle(position - perSide, atTop);
  return sideSeatStyle(RIGHT_SIDE, position - perSide - atTop, perSide);
}
