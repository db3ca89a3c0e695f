import type { MatchReplay } from '@arbitro/domain-uno';
import type { RefObject, VNode } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import type { Edit } from './saved-logs.js';

// The stylesheet takes both from here, since the marks must line up with the text.
const LINE_HEIGHT = 24;
const VISIBLE_LINES = 18;

/** A click that takes the focus must land before the verdict moves what is under it. */
const CLICK_MS = 300;

interface Props {
  text: string;
  replay: MatchReplay | undefined;
  currentLine: number | undefined;
  area: RefObject<HTMLTextAreaElement | null>;
  isUnfinished: boolean;
  onEdit(edit: Edit, isTyped: boolean): void;
  /** The caret, or a click, has come to a line. */
  onLine(line: number): void;
  onLeave(): void;
}

/** Selects a line of the log, and scrolls the editor to it. */
export function goToLine(area: HTMLTextAreaElement, line: number): void {
  const lines = area.value.split('\n', line);
  const end = lines.join('\n').length;
  area.setSelectionRange(end - lines.at(-1)!.length, end);
  area.scrollTo(0, (line - VISIBLE_LINES / 2) * LINE_HEIGHT);
}

const caretLine = ({ value, selectionEnd }: HTMLTextAreaElement): number =>
  value.slice(0, selectionEnd).split('\n').length;

const isAllSelected = ({ value, selectionStart, selectionEnd }: HTMLTextAreaElement): boolean =>
  (value.slice(0, selectionStart) + value.slice(selectionEnd)).trim() === '';

/** A text area over a layer of line numbers and marks, of which only the visible ones are drawn. */
export function Editor(props: Props): VNode {
  const { text, replay, currentLine, area, isUnfinished, onEdit, onLine, onLeave } = props;
  const isWhole = useRef(false);
  const [scrolled, setScrolled] = useState(0);
  const marks = useMemo(() => {
    const marked = new Map(
      replay?.steps.flatMap(({ line, fault }) => (fault ? [[line, fault.verdict as string]] : [])),
    );
    return replay?.error && !isUnfinished ? marked.set(replay.error.line, 'unreadable') : marked;
  }, [replay, isUnfinished]);
  const texts = useMemo(() => text.split('\n'), [text]);
  const first = Math.floor(scrolled / LINE_HEIGHT) + 1;
  const lines = Array.from({ length: VISIBLE_LINES + 1 }, (_, i) => first + i);

  return (
    <div class="editor" style={{ '--line': `${LINE_HEIGHT}px`, '--lines': VISIBLE_LINES }}>
      <div class="gutter" aria-hidden="true" style={{ top: `${-(scrolled % LINE_HEIGHT)}px` }}>
        {lines.map((line) => (
          <div
            data-mark={marks.get(line)}
            data-current={line === currentLine || undefined}
            onClick={() => onLine(line)}
          >
            <span>{line}</span>
            {/* It keeps the label clear of the line's own text. */}
            <i data-text={marks.has(line) ? texts[line - 1]?.slice(0, 200) : ''} />
            <em>{marks.get(line)}</em>
          </div>
        ))}
      </div>
      <textarea
        ref={area}
        aria-label="The log"
        value={text}
        placeholder={'3 players\nAlice\nBob\nCarol\n7 red\n5 red Alice\ndraw Bob'}
        wrap="off"
        spellcheck={false}
        autocapitalize="off"
        onBeforeInput={({ currentTarget }) => (isWhole.current = isAllSelected(currentTarget))}
        onInput={({ currentTarget, inputType = '' }) => {
          const isUndo = inputType.startsWith('history');
          onEdit(
            { text: currentTarget.value, isWhole: isWhole.current && !isUndo, isUndo },
            !inputType.startsWith('insertFrom'),
          );
          onLine(caretLine(currentTarget));
        }}
        onClick={({ currentTarget }) => onLine(caretLine(currentTarget))}
        onKeyUp={({ currentTarget, key }) =>
          /^(Arrow|Page|Home|End)/.test(key) && onLine(caretLine(currentTarget))
        }
        onBlur={() =>
          setTimeout(() => document.activeElement === area.current || onLeave(), CLICK_MS)
        }
        onScroll={(event) => setScrolled(event.currentTarget.scrollTop)}
      />
    </div>
  );
}
