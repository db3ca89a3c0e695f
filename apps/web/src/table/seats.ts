// What this browser knows of its player.
import type { RoomView } from '@arbitro/domain-uno';
import { randomId } from '../random-id.js';
import { storedValue } from '../storage.js';

const SEATS_KEPT = 50;
const TOKENS_TRIED = 10;

/** A table as it was last seen. Asking the server would be a look at it, which runs its clock. */
export interface Glimpse {
  readonly status: RoomView['status'];
  readonly round: number;
  readonly others: readonly string[];
  readonly at: number;
}

/** Something for each table's id, the latest first. */
function byTable<T>(
  key: string,
  isOurs: (value: T) => boolean,
): { all(): Map<string, T>; set(id: string, value?: T): void } {
  const list = storedValue<[string, T][]>({
    key,
    fallback: [],
    validate: (all) => all.filter(([, value]) => isOurs(value)),
  });
  return {
    all: () => new Map(list.get()),
    set(id, value) {
      const others = list.get().filter(([each]) => each !== id);
      list.set(value === undefined ? others : [[id, value], ...others.slice(0, SEATS_KEPT - 1)]);
    },
  };
}

const isToken = (token: string): boolean => typeof token === 'string';

const seats = byTable('arbitro.seats.1', isToken);
/** The tokens of joins that have had no answer. */
const joins = byTable('arbitro.joins.1', isToken);
const glimpses = byTable<Glimpse>('arbitro.tables.1', (seen) => Array.isArray(seen?.others));

export const playerName = storedValue({
  key: 'arbitro.name.1',
  fallback: '',
  validate: (name) => name.trim(),
});

export const tokenAt = (id: string): string | undefined => seats.all().get(id);

/** Without a token, forgets the seat. */
export function keepSeat(id: string, token?: string): void {
  seats.set(id, token);
  joins.set(id);
}

export const isJoining = (id: string): boolean => joins.all().has(id);

/** Kept before it is sent, so that a join whose answer is lost still has its seat. */
export function tokenToJoin(id: string): string {
  const token = joins.all().get(id) ?? `${randomId()}-${randomId()}`;
  joins.set(id, token);
  return token;
}

/** Tokens that may hold a seat at a table that is new here: a rematch keeps those of its match. */
export const likelyTokens = (id: string): string[] =>
  [...new Set([joins.all().get(id) ?? [], ...seats.all().values()].flat())].slice(0, TOKENS_TRIED);

export function noteTable({ id, status, round, players, you }: RoomView): void {
  const others = players.map(({ name }) => name).filter((name) => name !== you?.name);
  if (you) glimpses.set(id, { status, round, others, at: Date.now() });
  else if (glimpses.all().has(id)) glimpses.set(id, { status: 'over', round, others, at: 0 });
}

/** The tables that were not over when last seen, the latest first. */
export function openTables(): [id: string, seen?: Glimpse][] {
  const [tokens, seen] = [seats.all(), glimpses.all()];
  const open = [...seen].filter(([id, { status }]) => tokens.has(id) && status !== 'over');
  // Release dff98b0 kept seats alone, and offered the latest.
  const [latest] = tokens.keys();
  return latest === undefined || seen.has(latest) ? open : [[latest], ...open];
}
