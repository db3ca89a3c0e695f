import { Argument, Command } from 'commander';
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { resolve } from 'node:path';
import { benchArena, benchBots } from './arena.js';
import { benchCoach } from './coach.js';
import { benchDealer } from './dealer.js';
import { benchGrading } from './grading.js';
import { benchGrowth } from './growth.js';
import type { Bench } from './measure.js';
import { benchPage } from './page.js';
import { benchRules } from './rules.js';
import { benchServer } from './server.js';
import { benchStalls } from './stalls.js';
import { benchTables } from './tables.js';
import { benchUno } from './uno.js';

const PARTS: Record<string, (bench: Bench) => void | Promise<void>> = {
  uno: benchUno,
  dealer: benchDealer,
  rules: benchRules,
  arena: benchArena,
  bots: benchBots,
  tables: benchTables,
  grading: benchGrading,
  coach: benchCoach,
  server: benchServer,
  growth: benchGrowth,
  stalls: benchStalls,
  page: benchPage,
};

const command = new Command('npm run bench --')
  .addArgument(
    new Argument('[part...]', 'what to measure; everything if left out').choices(
      Object.keys(PARTS),
    ),
  )
  .option('--peer <command>', "another Uno checker, which gets a log's path as its last argument")
  .parse();

// Beside the checkout, since the system's temporary folder may be in memory, where syncs are free.
mkdirSync('tmp', { recursive: true });
const folder = mkdtempSync(resolve('tmp/bench-'));
console.log(`Node ${process.version}, ${availableParallelism()} cores of ${cpus()[0]?.model}`);
try {
  for (const part of command.args.length > 0 ? command.args : Object.keys(PARTS)) {
    await PARTS[part]!({ folder, runs: 7, peer: command.opts<{ peer?: string }>().peer });
  }
} finally {
  rmSync(folder, { recursive: true, force: true });
}
