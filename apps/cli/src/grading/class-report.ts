// The result of a `grade` command, from which every format of report is written.
import type { Grade, MarkedGrade, MarkedTopic } from '@arbitro/adapters/grading';

/** Text reports are wrapped in a file too, because students read them as they are. */
export const REPORT_WIDTH = 80;

/** What all slips together take off the mark. */
export const SLIP_POINTS = 5;

export type Game = 'uno' | 'capoccione';

export interface FailedBuild {
  readonly command: string;
  /** How the build ended, such as `it ended with status 1`. */
  readonly message: string;
  /** The compiler's first errors. */
  readonly errors: readonly string[];
}

export interface GradedProgram extends MarkedGrade {
  readonly folder: string;
  /** The highest requirement that a failing Capoccione passes, or 0. It is left out with `--up-to`. */
  readonly reached?: number;
  readonly failedBuild?: FailedBuild;
}

/** A class is one or more programs, each in its own folder. */
export interface ClassReport {
  readonly game: Game;
  readonly seed: number;
  readonly upTo?: number;
  readonly programs: readonly GradedProgram[];
}

/** Whether the program never ran, because it could not be started or its build failed. */
export const couldNotStart = ({ gaveUp }: Grade): boolean => gaveUp?.kind === 'cannot-start';

/** The topics that are part of the mark. Whole games and the topics that are not counted are left out. */
export const markedTopicsOf = ({ topics }: MarkedGrade): MarkedTopic[] =>
  topics.filter(({ earned }) => earned !== undefined);

/** The verdict on a topic that is part of the mark. */
export const verdictOf = ({ earned }: MarkedTopic): string => (earned ? 'earned' : 'lost');
