import { COLOURS } from '@arbitro/domain-capoccione';
import type { RefObject, VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';

interface Props {
  draft: string;
  length: number;
  action: string;
  submitButton: RefObject<HTMLButtonElement | null>;
  onChange(draft: string): void;
  onSubmit(): void;
}

/** Composes a sequence, by pointer or by R, N, V, G, Backspace and Enter. */
export function Keypad({ draft, length, action, submitButton, onChange, onSubmit }: Props): VNode {
  const isFull = draft.length === length;
  const add = (peg: string): void => onChange((draft + peg).slice(0, length));
  const erase = (): void => onChange(draft.slice(0, -1));
  const submit = (): void => (isFull ? onSubmit() : undefined);

  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent): void {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      const target = event.target as Element;
      const peg = COLOURS.find(({ initial }) => initial === event.key.toUpperCase());
      // Enter still presses a focused control, except a colour when there is no room for it.
      const pressesControl = target.matches('button, a') && !(isFull && target.matches('.peg'));
      if (peg) add(peg.initial);
      else if (event.key === 'Backspace') erase();
      else if (event.key === 'Enter' && !pressesControl) submit();
      else return;
      event.preventDefault();
      submitButton.current?.focus();
    }
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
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
            onClick={() => add(initial)}
          >
            {initial}
          </button>
        ))}
        <button
          type="button"
          class="erase"
          data-repeats
          aria-label="Take back the last peg"
          onClick={erase}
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
        {action}
      </button>
    </div>
  );
}
