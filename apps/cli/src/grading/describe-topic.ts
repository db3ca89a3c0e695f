// The words with which all formats describe the result of one topic.
import type { Example, Grade, MarkedTopic, TopicGrade } from '@arbitro/adapters/grading';
import { printable } from '../host/terminal.js';

/** Writes how many cases passed, such as `8/14`. */
export const formatPassCount = ({ passed, failed }: Pick<Grade, 'passed' | 'failed'>): string =>
  `${passed}/${passed + failed}`;

/** Says what a topic means for the mark. It is empty if the count of passed cases says enough. */
export function describeEffectOnMark(topic: MarkedTopic): string {
  const { name, counted, earned, charged, failed, example } = topic;
  if (!counted) return 'open in the statement: not counted';
  if (earned === false) return charged > 0 ? 'lost' : 'lost: never seen right';
  if (failed === 0 || !example) return '';
  const cause = example.slip ? 'slips only' : `failures charged to ${example.chargedTo ?? name}`;
  return earned ? `earned: ${cause}` : cause;
}

/** Says in one line why a topic failed. */
export function describeFailure({ example }: TopicGrade, { gaveUp }: Grade): string {
  // A failed topic lacks an example only if the grader gave up before it.
  if (!example) return `not run: ${printable(gaveUp!.message)}`;
  const { failure, slip, line, expected, got } = example;
  if (failure) return `${failure.kind}: ${printable(failure.message)}`;
  const place = slip ? `slip at line ${line}` : `line ${line}`;
  return `${place}: expected ${quoteLine(expected)}, got ${quoteLine(got)}`;
}

/** Shows an example in full: the input, the line that differs, and the rule. */
export function describeExample(example: Example): string[] {
  const { input, args, line, expected, got, rule, failure } = example;
  const lines = failure ? [`${failure.kind}: ${printable(failure.message)}`] : [];
  lines.push(args.length > 0 ? `Input, with the argument ${args.join(' ')}` : 'Input');
  for (const inputLine of input.trimEnd().split('\n')) lines.push(`  ${inputLine}`);
  // The two are equal if the output was right, but the program then failed.
  if (expected !== got)
    lines.push(
      `Line ${line} of the output`,
      `  expected  ${quoteLine(expected)}`,
      `  got       ${quoteLine(got)}`,
    );
  return [...lines, rule];
}

const quoteLine = (line: string | null): string =>
  line === null ? 'the end of the output' : `"${printable(line)}"`;
