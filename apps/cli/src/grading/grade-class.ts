import { gradeProgram, highestStep } from '@arbitro/adapters/grading';
import { seededRandom } from '@arbitro/adapters/random';
import { LAST_STEP } from '@arbitro/domain-capoccione';
import { capoccioneExam } from '@arbitro/domain-capoccione/grading';
import { unoExam, type ProgramUnderTest, type Topic } from '@arbitro/domain-uno/grading';
import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import type { ProgramFactory } from '../host/identifiers.js';
import type { ProgressBar } from '../progress-bar.js';
import { build } from './build.js';
import type { FailedBuild, Game, Program, Report } from './report.js';

const MOST_AT_ONCE = 4;

const EXAMS = { uno: unoExam, capoccione: capoccioneExam };

export interface Job {
  readonly game: Game;
  readonly command: readonly string[];
  readonly folders: readonly string[];
  readonly seed: number;
  readonly games: number;
  readonly timeout: number;
  readonly upTo?: number;
  readonly build?: string;
  readonly strict?: boolean;
  readonly stdin?: boolean;
}

function unbuilt({ message, errors: [first] }: FailedBuild): ProgramUnderTest {
  const cause = `the build failed: ${message}${first ? `: ${first}` : ''}`;
  return { run: async () => ({ output: '', failure: { kind: 'cannot-start', message: cause } }) };
}

/** Builds and grades the program in each folder. */
export async function gradeClass(
  job: Job,
  programOf: ProgramFactory,
  progressOf: (cases: number) => ProgressBar | undefined,
): Promise<Report> {
  const { game, folders, seed, games, upTo, strict } = job;
  const examAt = (step?: number): Topic[] =>
    EXAMS[game]({ random: seededRandom(seed), games, upTo: step });
  const exam = examAt(upTo);
  // A folder that is named twice is graded once, or two builds would run in it together.
  const places = new Map(folders.map((folder) => [resolve(folder), folder]));
  const progress = progressOf(exam.flatMap(({ cases }) => cases).length * places.size);
  const input = game === 'uno' && !job.stdin ? 'file' : 'stdin';

  async function grade(folder: string): Promise<Omit<Program, 'folder'>> {
    const failedBuild =
      job.build === undefined ? undefined : await build(job.build, folder, programOf);
    const program = failedBuild
      ? unbuilt(failedBuild)
      : await programOf(job.command, { folder, input, timeoutMs: job.timeout * 1000 });
    const result = await gradeProgram(exam, program, { strict, onCase: () => progress?.advance() });
    const mayBeUnfinished = game === 'capoccione' && upTo === undefined && result.failed > 0;
    const reached = mayBeUnfinished ? await highestStep(program, LAST_STEP - 1, examAt) : undefined;
    return { reached, failedBuild, ...result };
  }

  const grades = new Map<string, Omit<Program, 'folder'>>();
  const waiting = places.entries();
  async function work(): Promise<void> {
    for (const [place, folder] of waiting) grades.set(place, await grade(folder));
  }
  // No more than there are cores, or a busy machine would cause time-outs.
  await Promise.all(Array.from({ length: Math.min(availableParallelism(), MOST_AT_ONCE) }, work));
  await progress?.erase();
  const programs = folders.map((folder) => ({ folder, ...grades.get(resolve(folder))! }));
  return { game, seed, upTo, programs };
}
