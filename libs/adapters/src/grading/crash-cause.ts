const SHOWN_LENGTH = 200;

/** A line is matched by its start alone, so that no output can make the search slow. */
const READ_LENGTH = 500;

type Finder = (lines: readonly string[]) => string | undefined;

const first =
  (pattern: RegExp): Finder =>
  (lines) =>
    lines.find((line) => pattern.test(line));

const last =
  (pattern: RegExp): Finder =>
  (lines) =>
    lines.findLast((line) => pattern.test(line));

/** The first line without indentation after the last that matches. */
const below =
  (pattern: RegExp): Finder =>
  (lines) => {
    const at = lines.findLastIndex((line) => pattern.test(line));
    return at < 0 ? undefined : first(/^\S/)(lines.slice(at + 1));
  };

const node: Finder = (lines) =>
  lines.at(-1)?.startsWith('Node.js v') ? below(/^\s*\^+$/)(lines) : undefined;

/** The type is on one line, and the message on the next. */
const cpp: Finder = (lines) => {
  const at = lines.findLastIndex((line) => line.includes('terminate called '));
  const what = /^\s+what\(\):\s*(.+)/.exec(lines[at + 1] ?? '');
  return at < 0 ? undefined : lines[at] + (what ? `: ${what[1]}` : '');
};

/** Each language has its own place for the cause. The surest signs come first. */
const FINDERS: readonly Finder[] = [
  node,
  cpp,
  below(/^ {2}File ".*", line \d+/), // Python
  last(/Exception in thread "|^Caused by: \S/), // Java
  first(/^\S.*:\d+:in [`'].*': /), // Ruby
  first(/^\S+:( line )?\d+:(\d+:)? (syntax )?error/), // A compiler or a parser
  last(/^\S+: (line )?\d+: |: Assertion .* failed/), // A shell, or C's assert
  last(/^(?!\s*at ).*((error|exception)\b.*:|panic)/i),
  last(/\S/),
];

/** The line of a crashed program's standard error that says why, among logging and lines of stack. */
export function causeIn(errors: string): string | undefined {
  const lines = errors
    .trimEnd()
    .split('\n')
    .map((line) => line.slice(0, READ_LENGTH).trimEnd());
  for (const find of FINDERS) {
    const cause = find(lines);
    if (cause) return cause.trim().slice(0, SHOWN_LENGTH);
  }
  return undefined;
}
