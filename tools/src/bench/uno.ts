import { faultyLog, legalLog, matchLog, ordinaryLogs } from './logs.js';
import {
  compiled,
  medianTimes,
  ms,
  node,
  peakMemory,
  report,
  type Bench,
  type Job,
} from './measure.js';

export const uno = (...args: string[]): Job => ({ command: node('dist/cli/uno.cjs', ...args) });

/** Times jobs side by side, each as a ratio to the first. */
export function compare(title: string, jobs: Record<string, Job>, runs: number): void {
  console.log(title);
  const times = medianTimes(Object.values(jobs), runs);
  Object.keys(jobs).forEach((label, i) =>
    report(label, ms(times[i]!), `${(times[i]! / times[0]!).toFixed(2)}x`),
  );
}

export function benchUno(bench: Bench): void {
  const { folder, runs } = bench;
  const peer = (log: string): Record<string, Job> =>
    bench.peer ? { peer: { command: ['sh', '-c', `${bench.peer} "$1"`, 'peer', log] } } : {};

  const short = legalLog(folder, 100);
  compare(
    'Start-up',
    { 'node -e 0': { command: node('-e', '0') }, 'uno, 100 moves': uno(short), ...peer(short) },
    runs * 5,
  );

  const legal = [legalLog(folder, 1e6), legalLog(folder, 1e7)] as const;
  const faulty = [faultyLog(folder, 1e6), faultyLog(folder, 1e7)] as const;
  const baseline = { command: node(compiled(bench, 'copy-lines'), legal[0]) };
  compare(
    'A million moves',
    {
      'copying the lines': baseline,
      uno: uno(legal[0]),
      'uno check': uno('check', legal[0]),
      ...peer(legal[0]),
    },
    runs,
  );

  const match = [matchLog(folder, 1e5), matchLog(folder, 1e6)] as const;
  compare(
    'A million lines of a match with hands',
    {
      'copying the lines': { command: node(compiled(bench, 'copy-lines'), match[1]) },
      uno: uno(match[1]),
      'uno check': uno('check', match[1]),
    },
    runs,
  );

  console.log('Peak memory at one million and at ten million moves');
  const jobs = {
    uno: legal.map((log) => uno(log)),
    'uno, every move a fault': faulty.map((log) => uno(log)),
    'uno, a match, at a tenth of those lines': match.map((log) => uno(log)),
    'uno check': legal.map((log) => uno('check', log)),
    'uno check, every move a fault': faulty.map((log) => ({ ...uno('check', log), status: 1 })),
  };
  for (const [label, pair] of Object.entries(jobs)) {
    const [small, large] = pair.map((job) => peakMemory(bench, job)) as [number, number];
    report(
      label,
      `${small.toFixed(0)} MB`,
      `${large.toFixed(0)} MB`,
      `${(large / small).toFixed(2)}x`,
    );
  }

  const ordinary = ordinaryLogs(folder, 10_000);
  compare(
    '10,000 simulated games',
    {
      'reading and splitting them': { command: node(compiled(bench, 'split-files'), ordinary) },
      'uno check': { ...uno('check', ordinary), status: 1 },
    },
    runs,
  );
}
