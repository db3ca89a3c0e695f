import type { LogError, MatchStep } from '@arbitro/domain-uno';
import type { RefObject, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { keepCaretAbove } from './editor.js';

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
  textArea: RefObject<HTMLTextAreaElement | null>;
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
  const { error, selectedStep, selectedLine, isUnfinished, textArea, onGoToLine } = props;
  const note = useRef<HTMLParagraphElement>(null);
  // The note sticks to the bottom of the window, where it could hide the line that is being typed.
  useLayoutEffect(() => {
    const isEditing = document.activeElement === textArea.current;
    if (note.current && isEditing) keepCaretAbove(textArea.current!, note.current);
  }, [error, selectedStep, selectedLine, isUnfinished]);

  if (error && isUnfinished)
    return (
      <p ref={note} class="tip line-note">
        Not finished yet: {error.message}
      </p>
    );
  const problem = problemToShow(props);
  if (!problem) return null;
  return (
    <p ref={note} class="error-notice line-note">
      <button type="button" onClick={() => onGoToLine(problem.line)}>
        Line {problem.line}
      </button>{' '}
      {problem.summary}: {problem.message}
    </p>
  );
}
