// What this browser knows of its player.
import { kept } from '../storage.js';

const SEATS_KEPT = 50;

/** Table ids with their tokens, the latest first. */
const seats = kept<[string, string][]>('arbitro.seats.1', [], (all) =>
  all.map(([id, token]) => [id, token]),
);

export const playerName = kept('arbitro.name.1', '', (name) => name.trim());

export const tokenAt = (id: string): string | undefined => new Map(seats.get()).get(id);

export const latestTable = (): string | undefined => seats.get()[0]?.[0];

/** Without a token, forgets the seat. */
export function keepSeat(id: string, token?: string): void {
  const others = seats.get().filter(([each]) => each !== id);
  seats.set(token === undefined ? others : [[id, token], ...others.slice(0, SEATS_KEPT - 1)]);
}
