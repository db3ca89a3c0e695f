// How fast an action reaches everyone at its table, while the servers host many live tables.
import { MemoryRoomNotifier, MemoryRoomServices, MemoryRoomStore } from '@arbitro/adapters/memory';
import { Rooms, type Result, type RoomView } from '@arbitro/domain-uno';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { scratchPostgres } from '../postgres.js';
import type { RunningServer } from '../start-server.js';
import type { BenchContext } from './context.js';
import { formatMs, median, printRow, quantile } from './figures.js';
import { describePeakMemory, withServer } from './running-server.js';
import { playAtTable, type Timing } from './table-client.js';

const TABLES = 200;
const MS_BETWEEN_TABLES = 20;
const PLAY_MS = 40_000;
/** This first period is reported apart: the tables open, and V8 has not optimised the servers yet. */
const OPENING_MS = 10_000;
const SIZE_SAMPLES = 1000;

function figuresOf(timings: readonly Timing[]): string[] {
  const durations = timings.map(({ duration }) => duration);
  return [`${durations.length}`, formatMs(median(durations)), formatMs(quantile(durations, 0.99))];
}

async function benchLatency(label: string, servers: readonly RunningServer[]): Promise<void> {
  const urls = servers.map(({ url }) => url);
  const openingEnd = performance.now() + OPENING_MS;
  const end = performance.now() + PLAY_MS;
  const tables = Array.from({ length: TABLES }, async (_, index) => {
    await sleep(index * MS_BETWEEN_TABLES);
    // With two servers, each takes the actions of half the tables.
    return playAtTable(index % 2 === 1 ? urls : urls.toReversed(), end);
  });
  const timings = (await Promise.all(tables)).flat();
  const duringOpening = timings.filter(({ start }) => start < openingEnd);
  const afterOpening = timings.filter(({ start }) => start >= openingEnd);
  printRow(`${label}, opening`, ...figuresOf(duringOpening));
  printRow('  from then on', ...figuresOf(afterOpening), ...servers.map(describePeakMemory));
}

/** Prints the mean size, as JSON, of a stored room of four players and of one player's view. */
async function benchSizes(): Promise<void> {
  const store = new MemoryRoomStore();
  const services = new MemoryRoomServices();
  const rooms = new Rooms(store, new MemoryRoomNotifier(), services);
  const opened = await rooms.open('Ada', { bots: 3, points: 100_000, pace: 1 });
  if (!opened.ok) throw new Error(opened.refusal.message);
  const { token, room } = opened.value;

  function playOn({ turn, you }: RoomView): Promise<Result<RoomView>> {
    if (turn === null) return rooms.deal(room.id, token);
    if (turn === 'Ada') return rooms.act(room.id, token, you!.actions[0]!);
    // Looking at the room lets a bot move, if its move is due.
    return rooms.find(room.id, token);
  }
  let view = room;
  let roomBytes = 0;
  let viewBytes = 0;
  for (let sample = 0; sample < SIZE_SAMPLES; sample++) {
    await services.advance(1);
    const next = await playOn(view);
    if (next.ok) view = next.value;
    roomBytes += JSON.stringify((await store.load(room.id))!.room).length;
    viewBytes += JSON.stringify(view).length;
  }
  const formatMean = (bytes: number): string => `${(bytes / SIZE_SAMPLES / 1000).toFixed(1)} kB`;
  printRow('a stored room of four, and an event', formatMean(roomBytes), formatMean(viewBytes));
}

export async function benchTables({ folder }: BenchContext): Promise<void> {
  await benchSizes();
  console.log(
    `${TABLES} tables: actions timed, median and 99th percentile to the last stream, peak memory`,
  );
  await withServer(folder, join(folder, 'tables.sqlite'), (server) =>
    benchLatency('one server on SQLite', [server]),
  );
  const postgres = await scratchPostgres();
  if (!postgres) return printRow('two servers on PostgreSQL', 'not installed');
  await withServer(folder, postgres.url, (first) =>
    withServer(folder, postgres.url, (second) =>
      benchLatency('two servers on PostgreSQL', [first, second]),
    ),
  ).finally(postgres.remove);
}
