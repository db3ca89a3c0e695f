// One live table: a person on a clock plays against three experts, while four event streams watch.
import type { RoomView } from '@arbitro/domain-uno';
import { get, type ClientRequest } from 'node:http';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { JSON_HEADERS } from './running-server.js';

const STREAMS = 4;
const THINK_MS = 900;
const DATA_PREFIX = 'data: ';
const TABLE_OPTIONS = {
  name: 'Ada',
  bots: 3,
  level: 'expert',
  clock: 30,
  points: 100_000,
  calls: false,
};

/** The time from one of the person's actions until the last of the streams has shown it. */
export interface Timing {
  readonly start: number;
  readonly duration: number;
}

type Headers = Record<string, string>;

async function post<T>(url: string, body: object, headers?: Headers): Promise<T> {
  const response = await fetch(url, {
    method: 'POST',
    body: JSON.stringify(body),
    headers: { ...JSON_HEADERS, ...headers },
  });
  if (!response.ok) throw new Error(`${url} answered ${await response.text()}`);
  return (await response.json()) as T;
}

/** Errors are ignored, because destroying the stream at the end causes one. */
function openEventStream(
  url: string,
  headers: Headers,
  onView: (view: RoomView) => void,
): ClientRequest {
  const stream = get(url, { headers }, (input) => {
    const lines = createInterface({ input });
    lines.on('error', () => {});
    lines.on('line', (line) => {
      if (line.startsWith(DATA_PREFIX))
        onView(JSON.parse(line.slice(DATA_PREFIX.length)) as RoomView);
    });
  });
  return stream.on('error', () => {});
}

/** Plays until the time `end`. Actions go to the first server, and the streams are spread over all. */
export async function playAtTable(serverUrls: readonly string[], end: number): Promise<Timing[]> {
  const { token, table } = await post<{ token: string; table: RoomView }>(
    `${serverUrls[0]}/v1/uno/tables`,
    TABLE_OPTIONS,
  );
  const tableUrls = serverUrls.map((url) => `${url}/v1/uno/tables/${table.id}`);
  const headers = { authorization: `Bearer ${token}` };

  const latestViews = Array.from({ length: STREAMS }, () => table);
  let onNewView = (): void => {};
  const streams = latestViews.map((_, index) =>
    openEventStream(`${tableUrls[index % tableUrls.length]}/events`, headers, (view) => {
      latestViews[index] = view;
      onNewView();
    }),
  );
  /** Waits until a condition on the views holds, and returns the time at which it did. */
  const waitUntil = (condition: () => boolean): Promise<number> =>
    new Promise((resolve) => {
      onNewView = () => {
        if (condition()) resolve(performance.now());
      };
      onNewView();
    });
  const actOrDeal = ({ status, you }: RoomView): Promise<unknown> =>
    status === 'playing'
      ? post(`${tableUrls[0]}/actions`, { action: you!.actions[0] }, headers)
      : post(`${tableUrls[0]}/deal`, {}, headers);

  const timings: Timing[] = [];
  while (performance.now() < end) {
    await sleep(THINK_MS);
    const before = latestViews[0]!;
    const start = performance.now();
    const [shownAt] = await Promise.all([
      waitUntil(() => latestViews.every(({ version }) => version > before.version)),
      actOrDeal(before),
    ]);
    timings.push({ start, duration: shownAt - start });
    await waitUntil(() => {
      const { turn } = latestViews[0]!;
      return turn === null || turn === TABLE_OPTIONS.name;
    });
  }
  for (const stream of streams) stream.destroy();
  return timings;
}
