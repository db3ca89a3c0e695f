// Many live tables. At each, one person on a clock plays three experts, and four streams watch.
import { MemoryRoomNotifier, MemoryRoomServices, MemoryRoomStore } from '@arbitro/adapters/memory';
import { Rooms, type RoomView } from '@arbitro/domain-uno';
import { get } from 'node:http';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as wait } from 'node:timers/promises';
import { scratchPostgres } from '../postgres.js';
import { median, ms, quantile, report, type Bench } from './measure.js';
import { JSON_TYPE, peakOf, withServer } from './serving.js';

const TABLES = 200;
const STREAMS = 4;
const THINK_MS = 900;
const PLAY_MS = 40_000;
/** All tables and streams open in this time, on servers that V8 has yet to optimise. */
const OPENING_MS = 10_000;

/** From one of a person's actions to its last stream. */
interface Timing {
  readonly start: number;
  readonly took: number;
}

async function post<T>(url: string, body: object, headers?: object): Promise<T> {
  const response = await fetch(url, {
    method: 'POST',
    body: JSON.stringify(body),
    headers: { ...JSON_TYPE, ...headers },
  });
  if (!response.ok) throw new Error(`${url} answered ${await response.text()}`);
  return (await response.json()) as T;
}

async function play(urls: readonly string[], end: number): Promise<Timing[]> {
  const options = {
    name: 'Ada',
    bots: 3,
    level: 'expert',
    clock: 30,
    points: 100_000,
    calls: false,
  };
  const { token, table } = await post<{ token: string; table: RoomView }>(
    `${urls[0]}/v1/uno/tables`,
    options,
  );
  const at = (server: number, route: string): string =>
    `${urls[server % urls.length]}/v1/uno/tables/${table.id}/${route}`;
  const headers = { authorization: `Bearer ${token}` };
  const seen = Array.from({ length: STREAMS }, () => table);
  let onEvent = (): void => {};
  const streams = seen.map((_, i) =>
    get(at(i, 'events'), { headers }, (input) =>
      createInterface({ input })
        .on('error', () => {})
        .on('line', (line) => {
          if (!line.startsWith('data: ')) return;
          seen[i] = JSON.parse(line.slice(6)) as RoomView;
          onEvent();
        }),
    ).on('error', () => {}),
  );
  const until = (isTrue: () => boolean): Promise<number> =>
    new Promise((resolve) => (onEvent = () => isTrue() && resolve(performance.now()))());

  const times: Timing[] = [];
  while (performance.now() < end) {
    await wait(THINK_MS);
    const { status, version, you } = seen[0]!;
    const start = performance.now();
    const [heard] = await Promise.all([
      until(() => seen.every((view) => view.version > version)),
      status === 'playing'
        ? post(at(0, 'actions'), { action: you!.actions[0] }, headers)
        : post(at(0, 'deal'), {}, headers),
    ]);
    times.push({ start, took: heard - start });
    await until(() => [null, 'Ada'].includes(seen[0]!.turn));
  }
  for (const stream of streams) stream.destroy();
  return times;
}

function figuresOf(timings: readonly Timing[]): string[] {
  const times = timings.map(({ took }) => took);
  return [`${times.length}`, ms(median(times)), ms(quantile(times, 0.99))];
}

async function measure(
  label: string,
  servers: readonly { url: string; pid: number }[],
): Promise<void> {
  const urls = servers.map(({ url }) => url);
  const [settled, end] = [performance.now() + OPENING_MS, performance.now() + PLAY_MS];
  const tables = Array.from({ length: TABLES }, (_, i) =>
    wait(i * 20).then(() => play(i % 2 ? urls : urls.toReversed(), end)),
  );
  const all = (await Promise.all(tables)).flat();
  report(`${label}, opening`, ...figuresOf(all.filter(({ start }) => start < settled)));
  report(
    '  from then on',
    ...figuresOf(all.filter(({ start }) => start >= settled)),
    ...servers.map(({ pid }) => peakOf(pid)),
  );
}

/** The mean size, as JSON, of a room of four and of a seat's view, over 1,000 changes. */
async function measureSizes(): Promise<void> {
  const [store, services] = [new MemoryRoomStore(), new MemoryRoomServices()];
  const rooms = new Rooms(store, new MemoryRoomNotifier(), services);
  const opened = await rooms.open('Ada', { bots: 3, points: 100_000, pace: 1 });
  if (!opened.ok) throw new Error(opened.refusal.message);
  const { token, room } = opened.value;
  let [view, stored, shown] = [room, 0, 0];
  for (let changes = 0; changes < 1000; changes++) {
    await services.advance(1);
    const next = await (view.turn === null
      ? rooms.deal(room.id, token)
      : view.turn === 'Ada'
        ? rooms.act(room.id, token, view.you!.actions[0]!)
        : rooms.find(room.id, token));
    if (next.ok) view = next.value;
    stored += JSON.stringify((await store.load(room.id))!.room).length;
    shown += JSON.stringify(view).length;
  }
  const kB = (sum: number): string => `${(sum / 1e6).toFixed(1)} kB`;
  report('a stored room of four, and an event', kB(stored), kB(shown));
}

export async function benchTables(bench: Bench): Promise<void> {
  await measureSizes();
  console.log(
    `${TABLES} tables: actions timed, median and 99th percentile to the last stream, peak memory`,
  );
  await withServer(bench, join(bench.folder, 'tables.sqlite'), (url, pid) =>
    measure('one server on SQLite', [{ url, pid }]),
  );
  const postgres = await scratchPostgres();
  if (!postgres) return report('two servers on PostgreSQL', 'not installed');
  await withServer(bench, postgres.url, (url, pid) =>
    withServer(bench, postgres.url, (second, secondPid) =>
      measure('two servers on PostgreSQL', [
        { url, pid },
        { url: second, pid: secondPid },
      ]),
    ),
  ).finally(() => postgres.remove());
}
