import type { MatchStep } from '@arbitro/domain-uno';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { countMoves, type StepSelection } from './steps.js';

function describeStep(steps: readonly MatchStep[], index: number): string {
  if (index === 0) return 'The opening card';
  const movesSoFar = countMoves(steps.slice(0, index + 1));
  if (movesSoFar === 0) return 'Before the first move';
  return `${steps[index]!.move ? 'Move' : 'After move'} ${movesSoFar} of ${countMoves(steps)}`;
}

/** Finds the next step with a fault. After the last fault, it starts again from the first. */
function nextFaultIndex(steps: readonly MatchStep[], index: number): number | undefined {
  const faultIndexes = steps.flatMap(({ fault }, i) => (fault ? i : []));
  return faultIndexes.find((faultIndex) => faultIndex > index) ?? faultIndexes[0];
}

/** The slider and the buttons that move through a game. */
export function Stepper({ steps, selectedIndex, onSelect }: StepSelection): VNode {
  // A note above the stepper may appear or disappear with each step. The page then scrolls by the
  // same distance, so that the button stays under the user's finger.
  const stepper = useRef<HTMLDivElement>(null);
  const topBeforeStep = useRef<number>(undefined);
  const measureTop = (): number => stepper.current!.getBoundingClientRect().top;
  function stepTo(index: number): void {
    if (index !== selectedIndex) topBeforeStep.current = measureTop();
    onSelect(index);
  }
  useLayoutEffect(() => {
    if (topBeforeStep.current !== undefined) scrollBy(0, measureTop() - topBeforeStep.current);
    topBeforeStep.current = undefined;
  }, [selectedIndex]);

  const lastIndex = steps.length - 1;
  const nextFault = nextFaultIndex(steps, selectedIndex);
  const description = describeStep(steps, selectedIndex);
  return (
    <div class="stepper" ref={stepper}>
      <button
        type="button"
        aria-label="Previous move"
        data-repeats
        onClick={() => stepTo(Math.max(selectedIndex - 1, 0))}
      >
        ←
      </button>
      <input
        type="range"
        aria-label="Move"
        aria-valuetext={description}
        min={0}
        max={lastIndex}
        value={selectedIndex}
        onInput={(event) => stepTo(event.currentTarget.valueAsNumber)}
      />
      <button
        type="button"
        aria-label="Next move"
        data-repeats
        onClick={() => stepTo(Math.min(selectedIndex + 1, lastIndex))}
      >
        →
      </button>
      <span class="muted">{description}</span>
      {nextFault !== undefined && (
        <button type="button" data-repeats onClick={() => stepTo(nextFault)}>
          Next fault
        </button>
      )}
    </div>
  );
}
