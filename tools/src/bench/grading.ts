// What `uno grade` costs beyond starting the solution. Our own command serves as a right solution.
import { seededRandom } from '@arbitro/adapters/random';
import { unoExam } from '@arbitro/domain-uno/grading';
import { mkdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { BenchContext } from './context.js';
import { formatMs, formatRatio, printRow } from './figures.js';
import { medianTimes, timeJob, type Job } from './jobs.js';
import { writeLegalLog } from './logs.js';

const CLASS_SIZE = 30;

export function benchGrading({ folder }: BenchContext): void {
  const uno = [process.execPath, resolve('dist/cli/uno.cjs')];
  const cases = unoExam({ random: seededRandom(1) }).flatMap((topic) => topic.cases).length;
  const studentFolders = Array.from({ length: CLASS_SIZE }, (_, i) => join(folder, `student-${i}`));
  for (const studentFolder of studentFolders) mkdirSync(studentFolder);

  const gradeJob = (...args: string[]): Job => ({
    command: [...uno, 'grade', '--seed', '1', ...args, '--', ...uno],
  });
  const loop = `for i in $(seq ${cases}); do "$@"; done`;
  const startJob: Job = { command: ['sh', '-c', loop, 'sh', ...uno, writeLegalLog(folder, 10)] };

  console.log(`Grading a right solution on ${cases} cases, against starting it once a case`);
  const [startTime, gradeTime] = medianTimes([startJob, gradeJob()], 3) as [number, number];
  printRow('starting it', formatMs(startTime));
  printRow('uno grade', formatMs(gradeTime), formatRatio(gradeTime / startTime));

  const classTime = timeJob(gradeJob('--in', ...studentFolders));
  const ratio = classTime / CLASS_SIZE / startTime;
  printRow(`a class of ${CLASS_SIZE}`, formatMs(classTime), formatRatio(ratio));
}
