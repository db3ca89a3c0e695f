import type { News } from '@arbitro/domain-uno';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { asSentence } from '../text.js';
import { Centre } from './centre.js';
import { shortNames } from './names.js';
import { tell } from './news.js';
import { Seat } from './seat.js';
import type { Sitting } from './use-table.js';
import { useWidth } from './use-width.js';

const LETTERS_A_REM = 1.7;
const NEWS_SHOWN = 2;
/** A screen reader hears each item that is added. */
const NEWS_HEARD = 20;

/** For so many rivals, how many sit on each of the two sides. The rest sit across the table. */
const ON_A_SIDE = [0, 0, 0, 1, 1, 1, 2, 2, 3, 3, 3];

/** A place in the felt's grid, clockwise from your left, and last your own. */
function placeOf(place: number, rivals: number): Record<string, string> {
  if (place === rivals) return { gridArea: '9 / 1 / auto / -1' };
  const side = ON_A_SIDE[rivals]!;
  const across = rivals - 2 * side;
  const span = (i: number, of: number, first: number): [number, string] => [
    first + (i * 6) / of,
    `span ${6 / of}`,
  ];
  if (place >= side && place < side + across) {
    const [column, columns] = span(place - side, across, 1);
    return { gridArea: `1 / ${column} / auto / ${columns}` };
  }
  const isLeft = place < side;
  const [row, rows] = span(isLeft ? side - 1 - place : place - side - across, side, 2);
  return {
    gridArea: `${row} / ${isLeft ? 1 : 5} / ${rows} / span 2`,
    justifySelf: isLeft ? 'start' : 'end',
  };
}

/** What everyone at the table sees. A spectator has the first seat at the near side. */
export function Felt({ sitting, news }: { sitting: Sitting; news: readonly News[] }): VNode {
  const { players, you, top } = sitting.table;
  const near = Math.max(
    players.findIndex(({ name }) => name === you?.name),
    0,
  );
  const rivals = players.length - 1;
  const first = useRef<HTMLLIElement>(null);
  const letters = Math.round(useWidth(first) * LETTERS_A_REM);
  const names = shortNames(
    players.map(({ name }) => name),
    letters,
  );
  // Two lines have no room for the missed turn that goes with a penalty.
  const shown = news
    .filter(({ event }, i) => event?.kind !== 'passed-over' || news[i - 1]?.event?.kind !== 'drew')
    .slice(-NEWS_SHOWN)
    .map(({ id }) => id);
  return (
    <div class="baize" data-colour={top!.split(' ')[1]} data-side={ON_A_SIDE[rivals]}>
      <ol class="players" aria-label="The players">
        {players.map((_, place) => {
          const seat = (near + 1 + place) % players.length;
          return (
            <li key={place} ref={place === 0 ? first : undefined} style={placeOf(place, rivals)}>
              <Seat {...{ sitting, seat, news }} shortName={names[seat]!} />
            </li>
          );
        })}
      </ol>
      <Centre {...sitting} />
      <div class="news" role="log" aria-label="What happened">
        <p>
          {sitting.table.news.slice(-NEWS_HEARD).map((item) => (
            <span key={item.id} class={shown.includes(item.id) ? undefined : 'visually-hidden'}>
              {`${asSentence(tell(item, you?.name))} `}
            </span>
          ))}
        </p>
      </div>
    </div>
  );
}
