// Finds the line of a crashed program's standard error that says why it crashed.

const MAX_SHOWN_LENGTH = 200;

/** Only the start of each line is searched, so that a very long line cannot slow the grader. */
const MAX_SEARCHED_LENGTH = 500;

type CauseFinder = (lines: readonly string[]) => string | undefined;

function firstMatch(pattern: RegExp): CauseFinder {
  return (lines) => lines.find((line) => pattern.test(line));
}

function lastMatch(pattern: RegExp): CauseFinder {
  return (lines) => lines.findLast((line) => pattern.test(line));
}

function firstUnindentedAfterLastMatch(pattern: RegExp): CauseFinder {
  return (lines) => {
    const index = lines.findLastIndex((line) => pattern.test(line));
    if (index < 0) return undefined;
    return lines.slice(index + 1).find((line) => /^\S/.test(line));
  };
}

/** Node prints the source line, a row of `^` under it, the error, and finally its own version. */
function findNodeError(lines: readonly string[]): string | undefined {
  if (!lines.at(-1)?.startsWith('Node.js v')) return undefined;
  return firstUnindentedAfterLastMatch(/^\s*\^+$/)(lines);
}

/** C++ prints the type of the exception on one line, and its message, if any, on the next. */
function findCppException(lines: readonly string[]): string | undefined {
  const index = lines.findLastIndex((line) => line.includes('terminate called '));
  if (index < 0) return undefined;
  const message = /^\s+what\(\):\s*(.+)/.exec(lines[index + 1] ?? '')?.[1];
  return message ? `${lines[index]}: ${message}` : lines[index];
}

/** Each language prints the cause in its own way. The most reliable finders come first. */
const FINDERS: readonly CauseFinder[] = [
  findNodeError,
  findCppException,
  firstUnindentedAfterLastMatch(/^ {2}File ".*", line \d+/), // Python
  lastMatch(/Exception in thread "|^Caused by: \S/), // Java
  firstMatch(/^\S.*:\d+:in [`'].*': /), // Ruby
  firstMatch(/^\S+:( line )?\d+:(\d+:)? (syntax )?error/), // A compiler or a parser
  lastMatch(/^\S+: (line )?\d+: |: Assertion .* failed/), // A shell, or C's assert
  lastMatch(/^(?!\s*at ).*((error|exception)\b.*:|panic)/i), // Anything that looks like an error
  lastMatch(/\S/), // The last line that is not empty
];

/** Picks the cause of a crash out of standard error, which may also hold logging and a stack trace. */
export function causeIn(errors: string): string | undefined {
  const lines = errors
    .trimEnd()
    .split('\n')
    .map((line) => line.slice(0, MAX_SEARCHED_LENGTH).trimEnd());
  for (const findCause of FINDERS) {
    const cause = findCause(lines);
    if (cause) return cause.trim().slice(0, MAX_SHOWN_LENGTH);
  }
  return undefined;
}
