// Compares a program's output with the expected output. It goes on past slips and fillers, and
// stops at the first wrong answer.
import type { Case, Run } from '@arbitro/domain-uno/grading';
import type { Comparison, Mismatch, Slip } from './comparison.js';
import {
  KnownFillers,
  lenientFillerTest,
  strictFillerTest,
  type FillerTest,
} from './filler-lines.js';
import { LINE_END, parseOutputLine, splitLines, type OutputLine } from './output-line.js';
import { findSlips, slipsOfFiller, type SlipKind } from './slips.js';

const MAX_SHOWN_LENGTH = 200;

/** How many fillers are allowed for each expected line. Lines beyond that are not read. */
const FILLERS_PER_LINE = 4;

/** One run of a program, split into lines. */
interface ParsedRun {
  readonly testCase: Case;
  readonly expectedLines: readonly string[];
  readonly outputLines: readonly OutputLine[];
  /** Whether the output has so many lines that the rest of it was not read. */
  readonly isTooLong: boolean;
  readonly failure: Run['failure'];
}

/** Pass the same `knownFillers` for all runs of a program, because each comparison adds to them. */
export function compareOutput(
  testCase: Case,
  run: Run,
  knownFillers = new KnownFillers(),
): Comparison {
  const parsed = parseRun(testCase, run);
  const isFiller = strictFillerTest(parsed.outputLines, testCase, knownFillers);
  const strict = compareLines(parsed, isFiller, knownFillers);
  if (!strict.fault || !mayHaveUnknownFillers(parsed, isFiller)) return strict;

  const lenient = compareLines(parsed, lenientFillerTest(isFiller, testCase), knownFillers);
  return isLenientBetter(lenient.fault, strict.fault) ? lenient : strict;
}

function parseRun(testCase: Case, { output, failure }: Run): ParsedRun {
  const expectedLines = splitLines(testCase.expected);
  // The two extra lines leave room for a greeting and a goodbye.
  const maxLines = (expectedLines.length + 2) * (FILLERS_PER_LINE + 1);
  const texts = splitLines(output, maxLines);

  // splitLines drops the empty lines at the end. Put back those that are expected answers.
  const lineEndCount = output.split(LINE_END, expectedLines.length + 1).length - 1;
  while (texts.length < lineEndCount && expectedLines[texts.length] === '') texts.push('');

  const outputLines = texts.map((text, index) => parseOutputLine(text, index + 1, testCase));
  return { testCase, expectedLines, outputLines, isTooLong: texts.length === maxLines, failure };
}

/**
 * A greeting that is seen for the first time looks like a wrong answer. The only sign of it is that
 * the output has too many lines. Uno is left out, because there a greeting cannot be told apart
 * from a wrong copy of a log line.
 */
function mayHaveUnknownFillers(run: ParsedRun, isFiller: FillerTest): boolean {
  const answersCanBeEmpty = run.testCase.isAnswer?.('') === true;
  const possibleAnswers = run.outputLines.filter((line) => !isFiller(line, ''));
  return answersCanBeEmpty && possibleAnswers.length > run.expectedLines.length;
}

/** The lenient comparison is better if it gets further through the expected output. */
function isLenientBetter(lenient: Mismatch | undefined, strict: Mismatch): boolean {
  if (!lenient) return true;
  if (lenient.expectedLineNumber !== strict.expectedLineNumber)
    return lenient.expectedLineNumber > strict.expectedLineNumber;
  // In a tie, a wrong line with a prompt or colour codes was probably meant as the answer.
  const isPlainText = strict.got === strict.answer;
  return isPlainText;
}

function compareLines(
  run: ParsedRun,
  isFiller: FillerTest,
  knownFillers: KnownFillers,
): Comparison {
  const slips: Slip[] = [];
  /** The fillers since the last right answer. Until the next one, each may be a wrong answer. */
  let pendingFillers: OutputLine[] = [];
  let rightAnswers = 0;

  function addSlips(line: OutputLine, kinds: readonly SlipKind[]): void {
    for (const kind of kinds) {
      const isNewKind = !slips.some((slip) => slip.kind === kind);
      if (isNewKind) slips.push({ ...mismatchAt(run, line, rightAnswers), kind });
    }
  }
  function acceptPendingFillers(): void {
    for (const filler of pendingFillers) {
      knownFillers.add(filler);
      addSlips(filler, slipsOfFiller(filler));
    }
    pendingFillers = [];
  }
  function failAt(line: OutputLine | undefined): Comparison {
    const failure = run.failure && { ...run.failure, message: copyOf(run.failure.message) };
    return { fault: { ...mismatchAt(run, line, rightAnswers), failure }, slips };
  }

  for (const line of run.outputLines) {
    const expected = run.expectedLines[rightAnswers];
    if (isFiller(line, expected)) {
      pendingFillers.push(line);
      continue;
    }
    if (expected === undefined) return failAt(line);
    const kinds = findSlips(line, expected, run.testCase);
    if (!kinds) return failAt(line);
    acceptPendingFillers();
    addSlips(line, kinds);
    rightAnswers++;
  }

  if (rightAnswers < run.expectedLines.length || run.isTooLong) {
    // No right answer followed these fillers, so one of them was probably meant as the answer.
    const unknownText = pendingFillers.findLast((line) => line.answer && !knownFillers.has(line));
    return failAt(unknownText ?? pendingFillers[0]);
  }
  if (run.failure) return failAt(undefined);
  acceptPendingFillers();
  return { slips };
}

/** `line` is undefined for the end of the output. */
function mismatchAt(run: ParsedRun, line: OutputLine | undefined, expectedIndex: number): Mismatch {
  return {
    testCase: run.testCase,
    outputLineNumber: line ? line.number : run.outputLines.length + 1,
    expectedLineNumber: expectedIndex + 1,
    expected: run.expectedLines[expectedIndex] ?? null,
    got: line ? copyOf(line.text.slice(0, MAX_SHOWN_LENGTH)) : null,
    answer: line ? copyOf(line.answer.slice(0, MAX_SHOWN_LENGTH)) : null,
  };
}

/** A slice of a string keeps the whole string in memory, so what outlives the run is copied. */
const copyOf = (text: string): string => structuredClone(text);
