import type { Step } from '@arbitro/domain-uno';
import type { VNode } from 'preact';

/** A game's steps, and which of them is shown. */
export interface Selection {
  steps: readonly Step[];
  index: number;
  onSelect(index: number): void;
}

export function Stepper({ steps, index, onSelect }: Selection): VNode {
  const last = steps.length - 1;
  const firstFault = steps.findIndex((step) => step.fault);
  const laterFault = steps.findIndex((step, i) => step.fault && i > index);
  const place = index === 0 ? 'The opening card' : `Move ${index} of ${last}`;
  return (
    <div class="stepper">
      <button
        type="button"
        aria-label="Previous move"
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
        onClick={() => onSelect(Math.min(index + 1, last))}
      >
        →
      </button>
      <span class="muted">{place}</span>
      {firstFault >= 0 && (
        <button type="button" onClick={() => onSelect(laterFault >= 0 ? laterFault : firstFault)}>
          Next fault
        </button>
      )}
    </div>
  );
}
