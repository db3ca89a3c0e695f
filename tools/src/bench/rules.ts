import { chooseRules, type RuleSet } from '@arbitro/domain-uno';
import { readFileSync, writeFileSync } from 'node:fs';
import { playoutRound, roundsASecond } from './dealer.js';
import { legalLog, matchLog } from './logs.js';
import { median, peakMemory, report, type Bench } from './measure.js';
import { compare, uno } from './uno.js';

const SIX: RuleSet = [
  'must-play',
  'force-play',
  'draw-to-match',
  'two-on-four',
  'no-wild-opener',
  'quiet-opener',
];
const ALL_SIX = chooseRules({ preset: 'official', rule: SIX });
/** What they need stays on, so that the six are the whole difference. */
const NONE = ALL_SIX.filter((name) => !SIX.includes(name));

/** A copy of a log, with a fault that no rule excuses after every so many lines. */
function withSlips(log: string, every: number): string {
  const path = `${log}.slips-${every}`;
  const lines = readFileSync(log, 'utf8').trimEnd().split('\n');
  const slipped = lines.map((line, i) => (i % every === 10 ? `${line}\ndraw Stranger` : line));
  writeFileSync(path, `${slipped.join('\n')}\n`);
  return path;
}

export function benchRules(bench: Bench, lines = 1e6): void {
  const { folder, runs } = bench;
  // Under these rules a round is short, and a match reaches the highest target sooner.
  const matchLines = lines / 4;
  compare(
    `uno check, ${matchLines} lines of a match with hands`,
    {
      'without the six house rules': uno('check', matchLog(folder, matchLines, NONE)),
      'with all six': uno('check', matchLog(folder, matchLines, ALL_SIX)),
    },
    runs,
  );

  console.log('Four-player playouts a second: without the six, with all six, and their ratio');
  const pairs = Array.from({ length: runs }, () =>
    [NONE, ALL_SIX].map((rules) => roundsASecond(() => playoutRound(rules), 400)),
  );
  report(
    'a playout',
    ...[0, 1].map((i) => `${median(pairs.map((pair) => pair[i]!)).toFixed(0)}/s`),
    `${median(pairs.map(([none, six]) => six! / none!)).toFixed(2)}x`,
  );

  const clean = legalLog(folder, lines);
  const jobs = {
    'uno check': uno('check', clean),
    'uno infer, a clean log': uno('infer', clean),
    'uno infer, one early slip': { ...uno('infer', withSlips(clean, Infinity)), status: 1 },
    'uno infer, a slip every 1,000 lines': { ...uno('infer', withSlips(clean, 1000)), status: 1 },
  };
  compare(`The closest rules, ${lines} moves`, jobs, runs);
  console.log('Their peak memory');
  for (const [label, job] of Object.entries(jobs))
    report(label, `${peakMemory(bench, job).toFixed(0)} MB`);
}
