import { COLOURS } from '@arbitro/domain-capoccione';
import type { RefObject, VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';

interface Props {
  /** The pegs that have been entered so far. */
  draft: string;
  length: number;
  submitLabel: string;
  submitButton: RefObject<HTMLButtonElement | null>;
  onChange(draft: string): void;
  onSubmit(): void;
}

/**
 * Lets the user enter a sequence, with buttons or with the keys R, N, V, G, Backspace and Enter.
 */
export function Keypad(props: Props): VNode {
  const { draft, length, submitLabel, submitButton, onChange, onSubmit } = props;
  const isFull = draft.length === length;
  const addPeg = (peg: string): void => onChange((draft + peg).slice(0, length));
  const erasePeg = (): void => onChange(draft.slice(0, -1));
  function submit(): void {
    if (isFull) onSubmit();
  }

  /** Enter presses the focused button or link as usual, unless that adds a peg to a full row. */
  function doesEnterPress(focused: Element): boolean {
    if (isFull && focused.matches('.peg')) return false;
    return focused.matches('button, a');
  }

  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      const colour = COLOURS.find(({ initial }) => initial === event.key.toUpperCase());
      if (colour) addPeg(colour.initial);
      else if (event.key === 'Backspace') erasePeg();
      else if (event.key === 'Enter' && !doesEnterPress(event.target as Element)) submit();
      else return;
      event.preventDefault();
      submitButton.current?.focus();
    }
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  });

  return (
    <div class="keypad">
      <div class="palette" role="group" aria-label="Colours">
        {COLOURS.map(({ initial, name, english }) => (
          <button
            type="button"
            class="peg"
            data-peg={initial}
            data-repeats
            aria-label={`${initial}: ${name} (${english})`}
            title={`${name} (${english})`}
            onClick={() => addPeg(initial)}
          >
            {initial}
          </button>
        ))}
        <button
          type="button"
          class="erase"
          data-repeats
          aria-label="Take back the last peg"
          onClick={erasePeg}
        >
          ←
        </button>
      </div>
      <button
        type="button"
        class="primary"
        ref={submitButton}
        aria-disabled={!isFull}
        onClick={submit}
      >
        {submitLabel}
      </button>
    </div>
  );
}
