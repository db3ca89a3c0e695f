import type { MatchReplay } from '@arbitro/domain-uno';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';

// The editor passes both numbers to the stylesheet, so that the gutter lines up with the text.
export const LINE_HEIGHT_PX = 24;
export const VISIBLE_LINES = 18;

/** A line of this length is already wider than the editor. */
const MAX_SPACER_LENGTH = 200;

interface Props {
  text: string;
  replay: MatchReplay | undefined;
  /** The line that cannot be read is still being typed, so it is not marked. */
  isUnfinished: boolean;
  currentLine: number | undefined;
  scrollTop: number;
  onSelectLine(line: number): void;
}

/** Maps the number of each line that has a problem to a short label, such as "wrong card". */
function problemLabelsOf({ replay, isUnfinished }: Props): Map<number, string> {
  const labels = new Map<number, string>();
  for (const { line, fault } of replay?.steps ?? []) {
    if (fault) labels.set(line, fault.verdict);
  }
  if (replay?.error && !isUnfinished) labels.set(replay.error.line, 'unreadable');
  return labels;
}

/**
 * The layer behind the editor's text, with line numbers and problems. It draws only visible lines.
 */
export function Gutter(props: Props): VNode {
  const { text, replay, isUnfinished, currentLine, scrollTop, onSelectLine } = props;
  const labels = useMemo(() => problemLabelsOf(props), [replay, isUnfinished]);
  const lineTexts = useMemo(() => text.split('\n'), [text]);
  const firstLine = Math.floor(scrollTop / LINE_HEIGHT_PX) + 1;
  const visibleLines = Array.from({ length: VISIBLE_LINES + 1 }, (_, i) => firstLine + i);
  // An invisible copy of the line's text keeps the label from covering the real text.
  const spacerOf = (line: number): string | undefined =>
    labels.has(line) ? lineTexts[line - 1]?.slice(0, MAX_SPACER_LENGTH) : '';

  return (
    <div class="gutter" aria-hidden="true" style={{ top: `${-(scrollTop % LINE_HEIGHT_PX)}px` }}>
      {visibleLines.map((line) => (
        <div
          data-problem={labels.get(line)}
          data-current={line === currentLine || undefined}
          onClick={() => onSelectLine(line)}
        >
          <span>{line}</span>
          <i data-spacer={spacerOf(line)} />
          <em>{labels.get(line)}</em>
        </div>
      ))}
    </div>
  );
}
