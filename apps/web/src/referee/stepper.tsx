import type { MatchStep } from '@arbitro/domain-uno';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** A game's steps, and which of them is shown. */
export interface Selection {
  steps: readonly MatchStep[];
  index: number;
  onSelect(index: number): void;
}

/** Cards and draws, as `uno check` counts them: a hand or a call is a step, and no move. */
export const countMoves = (steps: readonly MatchStep[]): number =>
  steps.filter(({ move }) => move).length;

function placeOf(steps: readonly MatchStep[], index: number): string {
  if (index === 0) return 'The opening card';
  const made = countMoves(steps.slice(0, index + 1));
  if (made === 0) return 'Before the first move';
  return `${steps[index]!.move ? 'Move' : 'After move'} ${made} of ${countMoves(steps)}`;
}

export function Stepper({ steps, index, onSelect: select }: Selection): VNode {
  const stepper = useRef<HTMLDivElement>(null);
  const topOf = (): number => stepper.current!.getBoundingClientRect().top;
  const pressedAt = useRef<number>(undefined);
  function onSelect(next: number): void {
    if (next !== index) pressedAt.current = topOf();
    select(next);
  }
  // The buttons stay under the finger, though a note above them comes or goes.
  useLayoutEffect(() => {
    if (pressedAt.current !== undefined) scrollBy(0, topOf() - pressedAt.current);
    pressedAt.current = undefined;
  }, [index]);
  const last = steps.length - 1;
  const firstFault = steps.findIndex((step) => step.fault);
  const laterFault = steps.findIndex((step, i) => step.fault && i > index);
  const place = placeOf(steps, index);
  return (
    <div class="stepper" ref={stepper}>
      <button
        type="button"
        aria-label="Previous move"
        data-repeats
        onClick={() => onSelect(Math.max(index - 1, 0))}
      >
        ←
      </button>
      <input
        type="range"
        aria-label="Move"
        aria-valuetext={place}
        min={0}
        max={last}
        value={index}
        onInput={(event) => onSelect(event.currentTarget.valueAsNumber)}
      />
      <button
        type="button"
        aria-label="Next move"
        data-repeats
        onClick={() => onSelect(Math.min(index + 1, last))}
      >
        →
      </button>
      <span class="muted">{place}</span>
      {firstFault >= 0 && (
        <button
          type="button"
          data-repeats
          onClick={() => onSelect(laterFault >= 0 ? laterFault : firstFault)}
        >
          Next fault
        </button>
      )}
    </div>
  );
}
