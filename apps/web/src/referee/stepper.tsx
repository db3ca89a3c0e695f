import type { MatchStep } from '@arbitro/domain-uno';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';

/** A game's steps, and which of them is shown. */
export interface Selection {
  steps: readonly MatchStep[];
  index: number;
  onSelect(index: number): void;
}

export function Stepper({ steps, index, onSelect: select }: Selection): VNode {
  const stepper = useRef<HTMLDivElement>(null);
  function onSelect(next: number): void {
    select(next);
    // Its scroll margin takes in the moves above it.
    stepper.current!.scrollIntoView({ block: 'nearest' });
  }
  const last = steps.length - 1;
  const firstFault = steps.findIndex((step) => step.fault);
  const laterFault = steps.findIndex((step, i) => step.fault && i > index);
  const place = index === 0 ? 'The opening card' : `Move ${index} of ${last}`;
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
