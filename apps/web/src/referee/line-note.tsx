import type { LogError, MatchStep } from '@arbitro/domain-uno';
import type { VNode } from 'preact';

/** A log has one of these errors until its first lines have all been typed. */
const INCOMPLETE_HEADER_CODES = ['empty-log', 'too-few-names', 'missing-opening'];

/** Returns true if the log cannot be read only because the user is still typing at its end. */
export function isErrorInUnfinishedLine(
  error: LogError | null | undefined,
  text: string,
  caretLine: number,
): boolean {
  if (!error) return false;
  const lastLine = text.trimEnd().split('\n').length;
  const isAtEnd = error.line >= lastLine && caretLine >= lastLine;
  const isMoreToCome = !text.endsWith('\n') || INCOMPLETE_HEADER_CODES.includes(error.code);
  return isAtEnd && isMoreToCome;
}

interface Props {
  error: LogError | null | undefined;
  selectedStep: MatchStep | undefined;
  selectedLine: number;
  isUnfinished: boolean;
  onGoToLine(line: number): void;
}

interface LineProblem {
  line: number;
  summary: string;
  message: string;
}

/** A fault on the selected line comes first, then an unreadable line, then the step's fault. */
function problemToShow({ error, selectedStep, selectedLine }: Props): LineProblem | undefined {
  const fault = selectedStep?.fault
    ? { line: selectedStep.line, summary: 'is illegal', message: selectedStep.fault.message }
    : undefined;
  if (fault?.line === selectedLine) return fault;
  if (error) return { line: error.line, summary: 'cannot be read', message: error.message };
  return fault;
}

/** The note under the editor that says what is wrong with a line. */
export function LineNote(props: Props): VNode | null {
  const { error, isUnfinished, onGoToLine } = props;
  if (error && isUnfinished) return <p class="tip line-note">Not finished yet: {error.message}</p>;
  const problem = problemToShow(props);
  if (!problem) return null;
  return (
    <p class="error-notice line-note">
      <button type="button" onClick={() => onGoToLine(problem.line)}>
        Line {problem.line}
      </button>{' '}
      {problem.summary}: {problem.message}
    </p>
  );
}
