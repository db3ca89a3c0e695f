import type { News } from '@arbitro/domain-uno';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { NewsTicker } from './news-ticker.js';
import { Piles } from './piles.js';
import { seatsPerSide, seatStyleAt } from './seat-layout.js';
import { Seat } from './seat.js';
import { shortenNames } from './short-names.js';
import { colourToFollow, seatOf } from './table-queries.js';
import type { SessionProps } from './use-table-session.js';
import { useWidthInRem } from './use-width-in-rem.js';

const LETTERS_PER_REM = 1.7;

interface Props extends SessionProps {
  latestNews: readonly News[];
}

/** The green table top, with what every player can see: the seats, the piles and the news. */
export function Felt({ session, latestNews }: Props): VNode {
  const { table } = session;
  const { players, you } = table;
  const rivalCount = players.length - 1;
  // A spectator sees the table from the first seat.
  const bottomSeat = you ? seatOf(table, you.name) : 0;
  const clockwiseSeats = players.map((_, i) => (bottomSeat + 1 + i) % players.length);

  // All rivals' seats have the same width, so measuring one shows how much room a name has.
  const measuredSeat = useRef<HTMLLIElement>(null);
  const maxLetters = Math.round(useWidthInRem(measuredSeat) * LETTERS_PER_REM);
  const names = players.map(({ name }) => name);
  const shortNames = shortenNames(names, maxLetters);

  return (
    <div
      class="felt"
      data-colour={colourToFollow(table)}
      data-seats-per-side={seatsPerSide(rivalCount)}
    >
      <ol class="players" aria-label="The players">
        {clockwiseSeats.map((seat, position) => (
          <li
            key={position}
            ref={position === 0 ? measuredSeat : undefined}
            style={seatStyleAt(position, rivalCount)}
          >
            <Seat
              session={session}
              seat={seat}
              shortName={shortNames[seat]!}
              latestNews={latestNews}
            />
          </li>
        ))}
      </ol>
      <Piles session={session} />
      <NewsTicker table={table} latestNews={latestNews} />
    </div>
  );
}
