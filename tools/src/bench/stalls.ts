// What clients who stall can cost a server.
import { readFileSync } from 'node:fs';
import { connect, type Socket } from 'node:net';
import { setTimeout } from 'node:timers/promises';
import { legalLog } from './logs.js';
import { ms, report, type Bench } from './measure.js';
import { call, peakOf, startGame, withServer } from './serving.js';

const WATCH_MS = 12_000;

export async function benchStalls(bench: Bench): Promise<void> {
  const log = readFileSync(legalLog(bench.folder, 420_000));
  console.log(
    `Clients who stall with a ${(log.length / 1e6).toFixed(1)} MB log: peak memory, slowest bet`,
  );
  for (const [label, clients, missing] of [
    ['300 unfinished uploads', 300, 1],
    ['150 transcripts that nobody reads', 150, 0],
  ] as const) {
    await withServer(bench, 'memory', async (url, pid) => {
      const sockets: Socket[] = [];
      const head = `POST /v1/uno/transcript HTTP/1.1\r\nHost: x\r\nContent-Length: ${log.length + missing}\r\n\r\n`;
      let slowest = 0;
      for (const end = Date.now() + WATCH_MS; Date.now() < end; await setTimeout(50)) {
        for (let i = 0; i < 10 && sockets.length < clients; i++) {
          const socket = connect(Number(new URL(url).port), '127.0.0.1').on('error', () => {});
          socket.pause().write(head);
          socket.write(log);
          sockets.push(socket);
        }
        const game = await startGame(url);
        const start = performance.now();
        await call(`${url}${game}/bets`, '{"sequence":"RRNNV"}');
        slowest = Math.max(slowest, performance.now() - start);
      }
      report(label, peakOf(pid), ms(slowest));
      for (const socket of sockets) socket.destroy();
    });
  }
}
