import type { MatchReplay } from '@arbitro/domain-uno';
import type { RefObject, VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Gutter, LINE_HEIGHT_PX, VISIBLE_LINES } from './gutter.js';
import type { Edit } from './log-edits.js';

/**
 * Leaving the editor can change the verdict, and that moves the page. The delay lets the click that
 * took the focus reach its target first.
 */
const LEAVE_DELAY_MS = 300;

const CARET_KEYS = /^(Arrow|Page|Home|End)/;

interface Props {
  text: string;
  replay: MatchReplay | undefined;
  currentLine: number | undefined;
  textArea: RefObject<HTMLTextAreaElement | null>;
  isUnfinished: boolean;
  onEdit(edit: Edit): void;
  /** The user has moved the caret to a line, or has clicked on one. */
  onSelectLine(line: number): void;
  onLeave(): void;
}

/** Selects a line of the log, and scrolls the editor to it. */
export function goToLine(textArea: HTMLTextAreaElement, line: number): void {
  const linesSoFar = textArea.value.split('\n', line);
  const end = linesSoFar.join('\n').length;
  textArea.setSelectionRange(end - linesSoFar.at(-1)!.length, end);
  textArea.scrollTo(0, (line - VISIBLE_LINES / 2) * LINE_HEIGHT_PX);
}

const caretLineOf = ({ value, selectionEnd }: HTMLTextAreaElement): number =>
  value.slice(0, selectionEnd).split('\n').length;

/** Scrolls the page until the line with the caret is above an element that floats over it. */
export function keepCaretAbove(textArea: HTMLTextAreaElement, cover: Element): void {
  const { top, bottom } = textArea.getBoundingClientRect();
  const lineBottom = top + caretLineOf(textArea) * LINE_HEIGHT_PX - textArea.scrollTop;
  const overlap = Math.min(lineBottom, bottom) - cover.getBoundingClientRect().top;
  if (overlap > 0) scrollBy(0, Math.ceil(overlap));
}

const isAllSelected = ({ value, selectionStart, selectionEnd }: HTMLTextAreaElement): boolean =>
  (value.slice(0, selectionStart) + value.slice(selectionEnd)).trim() === '';

/** The log's editor: a transparent text area in front of the gutter. */
export function Editor(props: Props): VNode {
  const { text, replay, currentLine, textArea, isUnfinished } = props;
  const { onEdit, onSelectLine, onLeave } = props;
  const [scrollTop, setScrollTop] = useState(0);
  const wasAllSelected = useRef(false);
  const selectCaretLine = (): void => onSelectLine(caretLineOf(textArea.current!));

  function onBeforeInput(): void {
    wasAllSelected.current = isAllSelected(textArea.current!);
  }
  function onInput({ inputType = '' }: InputEvent): void {
    const isUndoOrRedo = inputType.startsWith('history');
    onEdit({
      text: textArea.current!.value,
      replacesAll: wasAllSelected.current && !isUndoOrRedo,
      isUndoOrRedo,
      isPasteOrDrop: inputType.startsWith('insertFrom'),
    });
    selectCaretLine();
  }
  function onKeyUp({ key }: KeyboardEvent): void {
    if (CARET_KEYS.test(key)) selectCaretLine();
  }
  function onBlur(): void {
    setTimeout(() => {
      if (document.activeElement !== textArea.current) onLeave();
    }, LEAVE_DELAY_MS);
  }

  return (
    <div
      class="editor"
      style={{ '--line-height': `${LINE_HEIGHT_PX}px`, '--visible-lines': VISIBLE_LINES }}
    >
      <Gutter
        text={text}
        replay={replay}
        isUnfinished={isUnfinished}
        currentLine={currentLine}
        scrollTop={scrollTop}
        onSelectLine={onSelectLine}
      />
      <textarea
        ref={textArea}
        aria-label="The log"
        value={text}
        placeholder={'3 players\nAlice\nBob\nCarol\n7 red\n5 red Alice\ndraw Bob'}
        wrap="off"
        spellcheck={false}
        autocapitalize="off"
        onBeforeInput={onBeforeInput}
        onInput={onInput}
        onClick={selectCaretLine}
        onKeyUp={onKeyUp}
        onBlur={onBlur}
        onScroll={(event) => setScrollTop(event.currentTarget.scrollTop)}
      />
    </div>
  );
}
