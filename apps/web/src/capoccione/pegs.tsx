import { COLOURS, type Marks } from '@arbitro/domain-capoccione';
import type { VNode } from 'preact';

export const spoken = (sequence: string): string =>
  [...sequence].map((peg) => COLOURS.find(({ initial }) => initial === peg)?.name).join(', ');

interface Props {
  sequence: string;
  /** Holes fill the row up to this. */
  length?: number;
  hole?: string;
  label?: string;
}

export function Pegs({
  sequence,
  length = sequence.length,
  hole = '',
  label = spoken(sequence),
}: Props): VNode {
  return (
    <span class="pegs" role="img" aria-label={label}>
      {Array.from({ length }, (_, i) => (
        <span class="peg" data-peg={sequence[i] ?? 'hole'}>
          {sequence[i] ?? hole}
        </span>
      ))}
    </span>
  );
}

/** The marks as pins. The reply beside them says the same in words. */
export function Pins({ marks, length }: { marks: Marks; length: number }): VNode {
  const kind = (i: number): string =>
    i < marks.beccati ? 'ok' : i < marks.beccati + marks.quasiBeccati ? 'quasi' : 'none';
  return (
    <span class="pins" aria-hidden="true">
      {Array.from({ length }, (_, i) => (
        <span class="pin" data-pin={kind(i)} />
      ))}
    </span>
  );
}
