// What it costs the server when clients stop sending or stop reading in the middle of a request.
import { readFileSync } from 'node:fs';
import { connect, type Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import type { BenchContext } from './context.js';
import { formatFileSize, formatMs, printRow } from './figures.js';
import { writeLegalLog } from './logs.js';
import { describePeakMemory, request, startGame, withServer, WRONG_BET } from './running-server.js';

const DURATION_MS = 12_000;
const STEP_MS = 50;
const NEW_CLIENTS_PER_STEP = 10;

const SCENARIOS = [
  { label: '300 unfinished uploads', clients: 300, missingBytes: 1 },
  { label: '150 transcripts that nobody reads', clients: 150, missingBytes: 0 },
];

/** Asks for a log's transcript, and never reads it. The server waits for any missing bytes. */
function openStalledClient(url: string, log: Buffer, missingBytes: number): Socket {
  const socket = connect(Number(new URL(url).port), '127.0.0.1');
  // The server may close the connection, and that is no failure here.
  socket.on('error', () => {});
  socket.pause();
  const length = log.length + missingBytes;
  socket.write(`POST /v1/uno/transcript HTTP/1.1\r\nHost: x\r\nContent-Length: ${length}\r\n\r\n`);
  socket.write(log);
  return socket;
}

async function timeOneBet(url: string): Promise<number> {
  const game = await startGame(url);
  const start = performance.now();
  await request(`${url}${game}/bets`, WRONG_BET);
  return performance.now() - start;
}

export async function benchStalls({ folder }: BenchContext): Promise<void> {
  const log = readFileSync(writeLegalLog(folder, 420_000));
  console.log(
    `Clients who stall with a ${formatFileSize(log.length)} log: peak memory, slowest bet`,
  );
  for (const { label, clients, missingBytes } of SCENARIOS) {
    await withServer(folder, 'memory', async (server) => {
      const sockets: Socket[] = [];
      const end = Date.now() + DURATION_MS;
      let slowestBet = 0;
      while (Date.now() < end) {
        for (let i = 0; i < NEW_CLIENTS_PER_STEP && sockets.length < clients; i++)
          sockets.push(openStalledClient(server.url, log, missingBytes));
        slowestBet = Math.max(slowestBet, await timeOneBet(server.url));
        await sleep(STEP_MS);
      }
      printRow(label, describePeakMemory(server), formatMs(slowestBet));
      for (const socket of sockets) socket.destroy();
    });
  }
}
