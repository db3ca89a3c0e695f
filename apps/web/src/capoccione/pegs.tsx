import type { Marks } from '@arbitro/domain-capoccione';
import type { VNode } from 'preact';
import { useBoard } from './boards/board-context.js';
import { colourNamesOf, colourOf, paintOf } from './boards/colours.js';

interface Props {
  sequence: string;
  /** If the sequence is shorter than this, empty holes fill the row. */
  length?: number;
  holeText?: string;
  label?: string;
}

/** A row of pegs. Each peg shows its initial, so that nobody has to see its colour. */
export function Pegs({ sequence, length, holeText = '', label }: Props): VNode {
  const board = useBoard();
  const colours = [...sequence].map((initial) => colourOf(initial, board));
  return (
    <span class="pegs" role="img" aria-label={label ?? colourNamesOf(sequence, board)}>
      {Array.from({ length: length ?? colours.length }, (_, i) => colours[i]).map((colour) => (
        <span
          class="peg"
          data-peg={colour?.initial ?? 'hole'}
          data-paint={colour && paintOf(colour)}
        >
          {colour?.initial ?? holeText}
        </span>
      ))}
    </span>
  );
}

function pinKindAt(index: number, { beccati, quasiBeccati }: Marks): string {
  if (index < beccati) return 'ok';
  if (index < beccati + quasiBeccati) return 'quasi';
  return 'none';
}

/** Draws a reply as pins. Screen readers skip them, because the reply is also there as text. */
export function Pins({ marks, length }: { marks: Marks; length: number }): VNode {
  return (
    <span class="pins" aria-hidden="true">
      {Array.from({ length }, (_, i) => (
        <span class="pin" data-pin={pinKindAt(i, marks)} />
      ))}
    </span>
  );
}
