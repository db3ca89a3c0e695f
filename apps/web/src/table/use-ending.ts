import type { RoomView } from '@arbitro/domain-uno';
import { useRef, useState } from 'preact/hooks';

/** A stream that stalls skips to the latest table. The hands are gone then, but not who won. */
function missedEnding(table: RoomView): RoomView | undefined {
  const won = table.news.flatMap(({ event }) => (event?.kind === 'won' ? event : [])).at(-1);
  return won && { ...table, status: 'round-over', round: table.round - 1, winner: won.player };
}

/** The table as the last round left it, until this player leaves that, whoever deals meanwhile. */
export function useEnding(table: RoomView): [ending: RoomView | undefined, leave: () => void] {
  const ending = useRef<RoomView>(undefined);
  const seen = useRef(table.round);
  const [left, setLeft] = useState<number>();
  if (table.status !== 'playing') ending.current = table;
  else {
    if (table.round > seen.current && ending.current?.round !== table.round - 1)
      ending.current = missedEnding(table);
    // A table that is restored from a backup may go back.
    const round = ending.current?.round ?? 0;
    if (round === left || round >= table.round) ending.current = undefined;
  }
  seen.current = table.round;
  const { current } = ending;
  return [current, () => setLeft(current?.round)];
}
