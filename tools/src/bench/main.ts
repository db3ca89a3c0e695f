// The benchmark's command: npm run bench -- [part...]
import { Argument, Command } from 'commander';
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { resolve } from 'node:path';
import { benchArena, benchBots } from './arena.js';
import { benchCoachBoards, benchCoachSevenColours } from './coach-boards.js';
import { benchCoachTotals } from './coach-totals.js';
import { benchCoach } from './coach.js';
import type { BenchContext } from './context.js';
import { benchDealer } from './dealer.js';
import { benchGrading } from './grading.js';
import { benchGrowth } from './growth.js';
import { benchPage } from './page.js';
import { benchRules } from './rules.js';
import { benchServer } from './server.js';
import { benchStalls } from './stalls.js';
import { benchTables } from './tables.js';
import { benchUno } from './uno.js';

const PARTS: Record<string, (context: BenchContext) => void | Promise<void>> = {
  uno: benchUno,
  dealer: benchDealer,
  rules: benchRules,
  arena: benchArena,
  bots: benchBots,
  tables: benchTables,
  grading: benchGrading,
  coach: benchCoach,
  'coach-boards': benchCoachBoards,
  'coach-totals': benchCoachTotals,
  'coach-4x7': benchCoachSevenColours,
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

const { peer } = command.opts<{ peer?: string }>();
const parts = command.args.length > 0 ? command.args : Object.keys(PARTS);

async function runPart(part: string): Promise<void> {
  // The system's temporary folder may be in memory, where a database's writes to disk would cost
  // nothing. So the scratch folder is in the checkout.
  mkdirSync('tmp', { recursive: true });
  const folder = mkdtempSync(resolve('tmp/bench-'));
  console.log(
    `${part}: Node ${process.version}, ${availableParallelism()} cores of ${cpus()[0]?.model}`,
  );
  try {
    await PARTS[part]!({ folder, runs: 7, peer });
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

function runPartInNewProcess(part: string): void {
  const thisScript = [...process.execArgv, process.argv[1]!];
  const args = [...thisScript, part, ...(peer ? ['--peer', peer] : [])];
  const { status } = spawnSync(process.execPath, args, { stdio: 'inherit' });
  if (status !== 0) process.exitCode = 1;
}

// Each part has a process of its own, because code that V8 optimised for one part would slow the next.
if (parts.length === 1) await runPart(parts[0]!);
else parts.forEach(runPartInNewProcess);
