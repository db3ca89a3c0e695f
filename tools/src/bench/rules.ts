// What the six house rules cost, and what it costs to infer the rules of a log.
import { chooseRules, type RuleSet } from '@arbitro/domain-uno';
import { readFileSync, writeFileSync } from 'node:fs';
import type { BenchContext } from './context.js';
import { formatMemory, printRates, printRow } from './figures.js';
import { compareJobs, peakMemoryOfJob, unoJob, type Job } from './jobs.js';
import { writeLegalLog, writeMatchLog } from './logs.js';
import { playWithPlayout, roundsPerSecond } from './rounds.js';

const HOUSE_RULES: RuleSet = [
  'must-play',
  'force-play',
  'draw-to-match',
  'two-on-four',
  'no-wild-opener',
  'quiet-opener',
];
const WITH_HOUSE_RULES = chooseRules({ preset: 'official', rule: HOUSE_RULES });
/** The rules that the six need stay on, so that the two sets differ in the six alone. */
const WITHOUT_HOUSE_RULES = WITH_HOUSE_RULES.filter((name) => !HOUSE_RULES.includes(name));

const MOVES = 1_000_000;
/** Under these rules a round is short, so a match reaches the highest target score sooner. */
const MATCH_LINES = MOVES / 4;
const FIRST_SLIP_INDEX = 10;

/** Copies a log, and adds a fault that no rule excuses: one early, and then one at each interval. */
function copyWithSlips(log: string, interval: number): string {
  const path = `${log}.slips-${interval}`;
  const lines = readFileSync(log, 'utf8')
    .trimEnd()
    .split('\n')
    .map((line, i) => (i % interval === FIRST_SLIP_INDEX ? `${line}\ndraw Stranger` : line));
  writeFileSync(path, `${lines.join('\n')}\n`);
  return path;
}

function benchHouseRules({ folder, runs }: BenchContext): void {
  const checkJob = (rules: RuleSet): Job =>
    unoJob('check', writeMatchLog(folder, MATCH_LINES, rules));
  compareJobs(
    `uno check, ${MATCH_LINES} lines of a match with hands`,
    {
      'without the six house rules': checkJob(WITHOUT_HOUSE_RULES),
      'with all six': checkJob(WITH_HOUSE_RULES),
    },
    runs,
  );

  console.log('Four-player playouts a second: without the six, with all six, and their ratio');
  const rateUnder = (rules: RuleSet): number => roundsPerSecond(() => playWithPlayout(rules), 400);
  const pairs = Array.from({ length: runs }, () => ({
    baseline: rateUnder(WITHOUT_HOUSE_RULES),
    measured: rateUnder(WITH_HOUSE_RULES),
  }));
  printRates('a playout', pairs);
}

function benchInference({ folder, runs }: BenchContext): void {
  const cleanLog = writeLegalLog(folder, MOVES);
  const inferWithSlips = (interval: number): Job => ({
    ...unoJob('infer', copyWithSlips(cleanLog, interval)),
    status: 1,
  });
  const jobs = {
    'uno check': unoJob('check', cleanLog),
    'uno infer, a clean log': unoJob('infer', cleanLog),
    'uno infer, one early slip': inferWithSlips(Infinity),
    'uno infer, a slip every 1,000 lines': inferWithSlips(1000),
  };
  compareJobs(`The closest rules, ${MOVES} moves`, jobs, runs);
  console.log('Their peak memory');
  for (const [label, job] of Object.entries(jobs))
    printRow(label, formatMemory(peakMemoryOfJob(folder, job)));
}

export function benchRules(context: BenchContext): void {
  benchHouseRules(context);
  benchInference(context);
}
