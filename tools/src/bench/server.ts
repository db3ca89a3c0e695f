import autocannon from 'autocannon';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchPostgres } from '../postgres.js';
import { legalLog } from './logs.js';
import { median, ms, report, type Bench } from './measure.js';
import { call, JSON_TYPE, startGame, withServer } from './serving.js';

const CONNECTIONS = 16;
const BETS_A_GAME = 12;

/** Requests a second, when each connection sends its own list once. */
async function rate(url: string, lists: autocannon.Request[][]): Promise<number> {
  const amount = lists.flat().length;
  const waiting = [...lists];
  let first = 0;
  let last = 0;
  const result = await autocannon({
    url,
    amount,
    connections: lists.length,
    setupClient(client) {
      client.setRequests(waiting.pop()!);
      client.on('response', () => {
        last = performance.now();
        first ||= last;
      });
    },
  });
  if (result['2xx'] !== amount) throw new Error(`${amount - result['2xx']} requests failed`);
  return (amount / (last - first)) * 1000;
}

/** Whole partite of twelve wrong bets, against as many requests for /healthz. */
async function throughput(
  url: string,
  label: string,
  gamesEach: number,
  runs: number,
): Promise<void> {
  async function bets(): Promise<autocannon.Request[]> {
    const games: string[] = [];
    while (games.length < gamesEach) games.push(await startGame(url));
    const bet = { method: 'POST', headers: JSON_TYPE, body: '{"sequence":"RRNNV"}' } as const;
    return games.flatMap((game) =>
      Array.from({ length: BETS_A_GAME }, () => ({ ...bet, path: `${game}/bets` })),
    );
  }
  const rounds: { health: number; bets: number }[] = [];
  for (let round = 0; round <= runs; round++) {
    const lists = await Promise.all(Array.from({ length: CONNECTIONS }, bets));
    const health = await rate(
      url,
      lists.map((list) => list.map(() => ({ path: '/healthz' }))),
    );
    rounds.push({ health, bets: await rate(url, lists) });
  }
  const of = (figure: (round: (typeof rounds)[0]) => number): number =>
    median(rounds.slice(1).map(figure));
  report(
    label,
    `${of(({ health }) => health).toFixed(0)}/s`,
    `${of(({ bets }) => bets).toFixed(0)}/s`,
    `${of(({ health, bets }) => bets / health).toFixed(2)}x`,
  );
}

async function latencyUnderWork(url: string, log: Uint8Array<ArrayBuffer>): Promise<void> {
  // Each of these bets gets one OK, the slowest position. The memo answers a repeated hint sooner.
  const games: string[] = [];
  for (const sequence of ['RRRRR', 'NNNNN', 'VVVVV']) {
    games.push(await startGame(url));
    await call(`${url}${games.at(-1)}/bets`, JSON.stringify({ sequence }));
  }

  let isLoading = true;
  async function repeat(work: () => Promise<unknown>): Promise<number> {
    let times = 0;
    for (; isLoading; times++) await work();
    return times;
  }
  const [{ latency }, hints, logs] = await Promise.all([
    Promise.resolve(autocannon({ url: `${url}/healthz`, connections: 4, duration: 5 })).finally(
      () => (isLoading = false),
    ),
    repeat(() => Promise.all(games.map((game) => call(`${url}${game}/hint`)))),
    repeat(() => call(`${url}/v1/uno/transcript`, log)),
  ]);
  console.log(
    `/healthz beside ${hints * games.length} of the slowest hints and ${logs} transcripts of a ${(log.length / 1e6).toFixed(1)} MB log`,
  );
  report('99th percentile, and slowest', ms(latency.p99), ms(latency.max));
}

export async function benchServer(bench: Bench): Promise<void> {
  console.log(`Requests on ${CONNECTIONS} connections: /healthz, bets, and their ratio`);
  await withServer(bench, 'memory', (url) => throughput(url, 'memory', 100, bench.runs));
  await withServer(bench, join(bench.folder, 'games.sqlite'), (url) =>
    throughput(url, 'SQLite', 20, bench.runs),
  );
  const postgres = await scratchPostgres();
  if (!postgres) report('PostgreSQL', 'not installed');
  else
    await withServer(bench, postgres.url, (url) =>
      throughput(url, 'PostgreSQL', 20, bench.runs),
    ).finally(postgres.remove);

  const log = readFileSync(legalLog(bench.folder, 370_000));
  await withServer(bench, 'memory', (url) => latencyUnderWork(url, new Uint8Array(log)));
}
