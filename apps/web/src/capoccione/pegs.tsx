import { COLOURS, type Marks } from '@arbitro/domain-capoccione';
import type { VNode } from 'preact';

/** Writes a sequence for a screen reader: "RN" becomes "rosso, nero". */
export const colourNamesOf = (sequence: string): string =>
  [...sequence].map((peg) => COLOURS.find(({ initial }) => initial === peg)?.name).join(', ');

interface Props {
  sequence: string;
  /** If the sequence is shorter than this, empty holes fill the row. */
  length?: number;
  holeText?: string;
  label?: string;
}

export function Pegs({
  sequence,
  length = sequence.length,
  holeText = '',
  label = colourNamesOf(sequence),
}: Props): VNode {
  return (
    <span class="pegs" role="img" aria-label={label}>
      {Array.from({ length }, (_, i) => (
        <span class="peg" data-peg={sequence[i] ?? 'hole'}>
          {sequence[i] ?? holeText}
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
