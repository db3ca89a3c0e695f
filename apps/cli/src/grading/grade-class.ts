import { gradeProgram, highestStep } from '@arbitro/adapters/grading';
import { seededRandom } from '@arbitro/adapters/random';
import { LAST_STEP } from '@arbitro/domain-capoccione';
import { capoccioneExam } from '@arbitro/domain-capoccione/grading';
import { unoExam, type ProgramUnderTest, type Topic } from '@arbitro/domain-uno/grading';
import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import type { ProgramFactory } from '../host/identifiers.js';
import type { ProgressBar } from '../progress-bar.js';
import type { ClassReport, FailedBuild, Game, GradedProgram } from './class-report.js';
import { runBuild } from './run-build.js';

const MAX_PARALLEL_PROGRAMS = 4;

const EXAMS = { uno: unoExam, capoccione: capoccioneExam };

/** What to grade, and how. The fields are the options of the `grade` command. */
export interface GradingJob {
  readonly game: Game;
  readonly command: readonly string[];
  readonly folders: readonly string[];
  readonly seed: number;
  readonly games: number;
  /** The time limit for one case, in seconds. */
  readonly timeout: number;
  readonly upTo?: number;
  readonly build?: string;
  readonly strict?: boolean;
  readonly stdin?: boolean;
}

type FolderGrade = Omit<GradedProgram, 'folder'>;

/** Builds and grades the program in each folder. */
export async function gradeClass(
  job: GradingJob,
  createProgram: ProgramFactory,
  createProgressBar: (cases: number) => ProgressBar | undefined,
): Promise<ClassReport> {
  const { game, folders, seed, games, upTo, strict } = job;
  const examAt = (step: number | undefined): Topic[] =>
    EXAMS[game]({ random: seededRandom(seed), games, upTo: step });
  const exam = examAt(upTo);
  // A folder that is named twice is graded once. Otherwise two builds could run in it at the same time.
  const foldersByPath = new Map(folders.map((folder) => [resolve(folder), folder]));
  const progress = createProgressBar(
    exam.flatMap(({ cases }) => cases).length * foldersByPath.size,
  );
  const input = game === 'uno' && !job.stdin ? 'file' : 'stdin';

  async function gradeFolder(folder: string): Promise<FolderGrade> {
    const failedBuild =
      job.build === undefined ? undefined : await runBuild(job.build, folder, createProgram);
    const program = failedBuild
      ? programThatCannotStart(failedBuild)
      : await createProgram(job.command, { folder, input, timeoutMs: job.timeout * 1000 });
    const grade = await gradeProgram(exam, program, { strict, onCase: () => progress?.advance() });
    const mayBeUnfinished = game === 'capoccione' && upTo === undefined && grade.failed > 0;
    const reached = mayBeUnfinished ? await highestStep(program, LAST_STEP - 1, examAt) : undefined;
    return { reached, failedBuild, ...grade };
  }

  const gradesByPath = new Map<string, FolderGrade>();
  // The workers share one iterator, so each takes the next folder that no other has taken.
  const queue = foldersByPath.entries();
  async function runWorker(): Promise<void> {
    for (const [path, folder] of queue) gradesByPath.set(path, await gradeFolder(folder));
  }
  // With more workers than cores, the programs would slow each other down and could time out.
  const workerCount = Math.min(availableParallelism(), MAX_PARALLEL_PROGRAMS);
  await Promise.all(Array.from({ length: workerCount }, runWorker));
  await progress?.erase();

  const programs = folders.map((folder) => ({ folder, ...gradesByPath.get(resolve(folder))! }));
  return { game, seed, upTo, programs };
}

/** Takes the place of a program whose build failed, so that it is graded and reported like any other. */
function programThatCannotStart({ message, errors }: FailedBuild): ProgramUnderTest {
  const reason = ['the build failed', message, ...errors.slice(0, 1)].join(': ');
  return { run: async () => ({ output: '', failure: { kind: 'cannot-start', message: reason } }) };
}
