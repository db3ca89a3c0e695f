// The words with which all formats describe a case that failed.
import type { Example, Grade, TopicGrade } from '@arbitro/adapters/grading';
import { printable } from '../host/terminal.js';
import { REPORT_WIDTH } from './class-report.js';
import { quoteLine } from './quote-line.js';

const LABEL_WIDTH = 10;

/** A report indents an example, and the example indents its labels. */
const LABEL_INDENT = 4;

/** Matches as much of a quoted line as fits beside a label. */
const PIECE_OF_QUOTE = new RegExp(`.{1,${REPORT_WIDTH - LABEL_INDENT - LABEL_WIDTH}}`, 'gu');

/** Says in one line why a topic failed. */
export function describeFailure({ example }: TopicGrade, { gaveUp }: Grade): string {
  // A failed topic lacks an example only if the grader gave up before it.
  if (!example) return `not run: ${printable(gaveUp!.message)}`;
  const { failure, slip, line, expected, got } = example;
  if (failure) return `${failure.kind}: ${printable(failure.message)}`;
  const place = slip ? `slip at line ${line}` : `line ${line}`;
  return `${place}: expected ${quoteLine(expected, got)}, got ${quoteLine(got, expected)}`;
}

/** Shows an example in full: the input, what went wrong, and the rule. */
export function describeExample(example: Example): string[] {
  const { input, args, line, expected, got, rule, failure } = example;
  const lines = [args.length > 0 ? `Input, with the argument ${args.join(' ')}` : 'Input'];
  for (const inputLine of input.trimEnd().split('\n')) lines.push(`  ${inputLine}`);
  // The two are equal if the output was right, but the program then failed.
  if (expected !== got)
    lines.push(
      `Line ${line} of the output`,
      ...withLabel('expected', quoteLine(expected, got)),
      ...withLabel('got', quoteLine(got, expected)),
    );
  if (failure) lines.push(`${failure.kind}: ${printable(failure.message)}`);
  return [...lines, rule];
}

/** A long quote is cut into pieces of equal length, because wrapping it would drop its spaces. */
function withLabel(label: string, quote: string): string[] {
  const pieces = quote.match(PIECE_OF_QUOTE)!;
  return pieces.map(
    (piece, index) => `  ${(index === 0 ? label : '').padEnd(LABEL_WIDTH)}${piece}`,
  );
}
