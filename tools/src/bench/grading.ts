import { seededRandom } from '@arbitro/adapters/random';
import { unoExam } from '@arbitro/domain-uno/grading';
import { mkdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { legalLog } from './logs.js';
import { medianTimes, ms, node, report, timeOnce, type Bench } from './measure.js';

const CLASS = 30;

/** The right solution is our own command. */
export function benchGrading({ folder }: Bench): void {
  const uno = node(resolve('dist/cli/uno.cjs'));
  const cases = unoExam({ random: seededRandom(1) }).flatMap((topic) => topic.cases).length;
  const folders = Array.from({ length: CLASS }, (_, i) => join(folder, `student-${i}`));
  for (const each of folders) mkdirSync(each);
  const grade = (...args: string[]): string[] => [
    ...uno,
    'grade',
    '--seed',
    '1',
    ...args,
    '--',
    ...uno,
  ];
  const starts = [
    'sh',
    '-c',
    `for i in $(seq ${cases}); do "$@"; done`,
    'sh',
    ...uno,
    legalLog(folder, 10),
  ];

  console.log(`Grading a right solution on ${cases} cases, against starting it once a case`);
  const [starting, one] = medianTimes([{ command: starts }, { command: grade() }], 3) as [
    number,
    number,
  ];
  report('starting it', ms(starting));
  report('uno grade', ms(one), `${(one / starting).toFixed(2)}x`);
  const all = timeOnce({ command: grade('--in', ...folders) });
  report(`a class of ${CLASS}`, ms(all), `${(all / starting / CLASS).toFixed(2)}x`);
}
