import type { Example, Grade, MarkedGrade, TopicGrade } from '@arbitro/adapters/grading';
import { printable } from '../host/terminal.js';

export type Game = 'uno' | 'capoccione';

export interface FailedBuild {
  readonly command: string;
  readonly message: string;
  /** The compiler's first errors. */
  readonly errors: readonly string[];
}

export interface Program extends MarkedGrade {
  readonly folder: string;
  /** The highest requirement that it passes, where it fails the whole of Capoccione. */
  readonly reached?: number;
  readonly failedBuild?: FailedBuild;
}

export interface Report {
  readonly game: Game;
  readonly seed: number;
  readonly upTo?: number;
  readonly programs: readonly Program[];
}

export const casesOf = ({ passed, failed }: Pick<Grade, 'passed' | 'failed'>): string =>
  `${passed}/${passed + failed}`;

const shown = (line: string | null): string =>
  line === null ? 'the end of the output' : `"${printable(line)}"`;

/** What went wrong, in one line. */
export function verdictOf({ example }: TopicGrade, { gaveUp }: Grade): string {
  const failure = example ? example.failure : gaveUp;
  if (failure) return `${example ? failure.kind : 'not run'}: ${printable(failure.message)}`;
  return `${example!.slip ? 'slip at ' : ''}line ${example!.line}: expected ${shown(example!.expected)}, got ${shown(example!.got)}`;
}

/** An example for people, below its verdict. */
export function linesOf({ input, args, line, expected, got, rule, failure }: Example): string[] {
  const difference =
    expected === got
      ? [rule]
      : [
          `Line ${line} of the output`,
          `  expected  ${shown(expected)}`,
          `  got       ${shown(got)}`,
          rule,
        ];
  return [
    ...(failure ? [`${failure.kind}: ${printable(failure.message)}`] : []),
    `Input${args.length > 0 ? `, with the argument ${args.join(' ')}` : ''}`,
    ...input
      .trimEnd()
      .split('\n')
      .map((text) => `  ${text}`),
    ...difference,
  ];
}
