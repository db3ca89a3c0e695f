// How many bets the server takes per second, and how fast it answers while it does heavy work.
import autocannon from 'autocannon';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchPostgres } from '../postgres.js';
import type { BenchContext } from './context.js';
import { formatFileSize, formatMs, printRates, printRow, type RatePair } from './figures.js';
import { writeLegalLog } from './logs.js';
import { JSON_HEADERS, request, startGame, withServer, WRONG_BET } from './running-server.js';

const CONNECTIONS = 16;
const BETS_PER_GAME = 12;

/** Sends each list of requests once, on a connection of its own. */
async function requestsPerSecond(url: string, lists: autocannon.Request[][]): Promise<number> {
  const amount = lists.flat().length;
  const unassigned = [...lists];
  let firstResponseAt: number | undefined;
  let lastResponseAt = 0;
  const result = await autocannon({
    url,
    amount,
    connections: lists.length,
    setupClient(client) {
      client.setRequests(unassigned.pop()!);
      client.on('response', () => {
        lastResponseAt = performance.now();
        firstResponseAt ??= lastResponseAt;
      });
    },
  });
  if (result['2xx'] !== amount) throw new Error(`${amount - result['2xx']} requests failed`);
  return (amount / (lastResponseAt - firstResponseAt!)) * 1000;
}

/** Starts some games, and returns the requests that lose each of them with twelve wrong bets. */
async function prepareBets(url: string, gameCount: number): Promise<autocannon.Request[]> {
  const games: string[] = [];
  while (games.length < gameCount) games.push(await startGame(url));
  const bet = { method: 'POST', headers: JSON_HEADERS, body: WRONG_BET } as const;
  return games.flatMap((game) =>
    Array.from({ length: BETS_PER_GAME }, () => ({ ...bet, path: `${game}/bets` })),
  );
}

/** Measures the rate of bets. The baseline is the same number of requests for /healthz. */
async function measureBetRate(url: string, gamesPerConnection: number): Promise<RatePair> {
  const bets = await Promise.all(
    Array.from({ length: CONNECTIONS }, () => prepareBets(url, gamesPerConnection)),
  );
  const healthChecks = bets.map((list) => list.map(() => ({ path: '/healthz' })));
  return {
    baseline: await requestsPerSecond(url, healthChecks),
    measured: await requestsPerSecond(url, bets),
  };
}

async function benchLatencyUnderLoad(url: string, log: Uint8Array<ArrayBuffer>): Promise<void> {
  // Each of these bets gets one OK, which is the position with the slowest hint. The coach's cache
  // answers sooner when a hint is asked for again.
  const games: string[] = [];
  for (const sequence of ['RRRRR', 'NNNNN', 'VVVVV']) {
    const game = await startGame(url);
    await request(`${url}${game}/bets`, JSON.stringify({ sequence }));
    games.push(game);
  }

  let isMeasuring = true;
  async function measureLatency(): Promise<autocannon.Histogram> {
    try {
      return (await autocannon({ url: `${url}/healthz`, connections: 4, duration: 5 })).latency;
    } finally {
      isMeasuring = false;
    }
  }
  /** Returns how many times the work was done. */
  async function repeatWhileMeasuring(work: () => Promise<unknown>): Promise<number> {
    let count = 0;
    while (isMeasuring) {
      await work();
      count++;
    }
    return count;
  }
  const [latency, hintsPerGame, transcripts] = await Promise.all([
    measureLatency(),
    repeatWhileMeasuring(() => Promise.all(games.map((game) => request(`${url}${game}/hint`)))),
    repeatWhileMeasuring(() => request(`${url}/v1/uno/transcript`, log)),
  ]);
  console.log(
    `/healthz beside ${hintsPerGame * games.length} of the slowest hints and ${transcripts} transcripts of a ${formatFileSize(log.length)} log`,
  );
  printRow('99th percentile, and slowest', formatMs(latency.p99), formatMs(latency.max));
}

export async function benchServer({ folder, runs }: BenchContext): Promise<void> {
  const benchBets = (label: string, database: string, gamesPerConnection: number): Promise<void> =>
    withServer(folder, database, async ({ url }) => {
      // The first measurement only warms the server up.
      await measureBetRate(url, gamesPerConnection);
      const pairs: RatePair[] = [];
      while (pairs.length < runs) pairs.push(await measureBetRate(url, gamesPerConnection));
      printRates(label, pairs);
    });

  console.log(`Requests on ${CONNECTIONS} connections: /healthz, bets, and their ratio`);
  await benchBets('memory', 'memory', 100);
  await benchBets('SQLite', join(folder, 'games.sqlite'), 20);
  const postgres = await scratchPostgres();
  if (postgres) await benchBets('PostgreSQL', postgres.url, 20).finally(postgres.remove);
  else printRow('PostgreSQL', 'not installed');

  const log = new Uint8Array(readFileSync(writeLegalLog(folder, 370_000)));
  await withServer(folder, 'memory', ({ url }) => benchLatencyUnderLoad(url, log));
}
