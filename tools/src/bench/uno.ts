// The time and the memory that the `uno` command needs to referee logs.
import type { BenchContext } from './context.js';
import { formatMemory, formatRatio, printRow } from './figures.js';
import { bundleProgram, compareJobs, nodeJob, peakMemoryOfJob, unoJob, type Job } from './jobs.js';
import { writeFaultyLog, writeLegalLog, writeMatchLog, writeOrdinaryLogs } from './logs.js';

/** The paths of two logs of one kind. The large one has ten times as many lines. */
interface LogPair {
  readonly small: string;
  readonly large: string;
}

export function benchUno({ folder, runs, peer }: BenchContext): void {
  const peerJobs = (log: string): Record<string, Job> =>
    peer ? { peer: { command: ['sh', '-c', `${peer} "$1"`, 'peer', log] } } : {};
  const refereeJob = (log: string): Job => unoJob(log);
  const checkJob = (log: string): Job => unoJob('check', log);
  const failingCheckJob = (log: string): Job => ({ ...checkJob(log), status: 1 });
  const jobsOn = (log: string): Record<string, Job> => ({
    'copying the lines': nodeJob(bundleProgram(folder, 'copy-lines'), log),
    uno: refereeJob(log),
    'uno check': checkJob(log),
  });
  function printPeakMemory(label: string, logs: LogPair, createJob: (log: string) => Job): void {
    const small = peakMemoryOfJob(folder, createJob(logs.small));
    const large = peakMemoryOfJob(folder, createJob(logs.large));
    printRow(label, formatMemory(small), formatMemory(large), formatRatio(large / small));
  }

  const short = writeLegalLog(folder, 100);
  compareJobs(
    'Start-up',
    { 'node -e 0': nodeJob('-e', '0'), 'uno, 100 moves': refereeJob(short), ...peerJobs(short) },
    runs * 5,
  );

  const legal = { small: writeLegalLog(folder, 1e6), large: writeLegalLog(folder, 1e7) };
  const faulty = { small: writeFaultyLog(folder, 1e6), large: writeFaultyLog(folder, 1e7) };
  compareJobs('A million moves', { ...jobsOn(legal.small), ...peerJobs(legal.small) }, runs);

  const match = { small: writeMatchLog(folder, 1e5), large: writeMatchLog(folder, 1e6) };
  compareJobs('A million lines of a match with hands', jobsOn(match.large), runs);

  console.log('Peak memory at one million and at ten million moves');
  printPeakMemory('uno', legal, refereeJob);
  printPeakMemory('uno, every move a fault', faulty, refereeJob);
  printPeakMemory('uno, a match, at a tenth of those lines', match, refereeJob);
  printPeakMemory('uno check', legal, checkJob);
  printPeakMemory('uno check, every move a fault', faulty, failingCheckJob);

  const ordinaryLogs = writeOrdinaryLogs(folder, 10_000);
  compareJobs(
    '10,000 simulated games',
    {
      'reading and splitting them': nodeJob(bundleProgram(folder, 'split-files'), ordinaryLogs),
      'uno check': failingCheckJob(ordinaryLogs),
    },
    runs,
  );
}
