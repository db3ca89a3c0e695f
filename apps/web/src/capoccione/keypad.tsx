import type { Colour } from '@arbitro/domain-capoccione';
import type { ComponentChildren, RefObject, VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { useBoard } from './boards/board-context.js';
import { colourForKey, englishNameOf, hasFullName, paintOf } from './boards/colours.js';

/** More colours than this are laid out in two rows. */
const MAX_COLOURS_IN_A_ROW = 4;

interface Props {
  /** The pegs that have been entered so far. */
  draft: string;
  submitLabel: string;
  submitButton: RefObject<HTMLButtonElement | null>;
  /** More fields, which go between the colours and the submit button. */
  children?: ComponentChildren;
  onChange(draft: string): void;
  /** It is called when a digit is typed and the row is already full. */
  onDigitAfterRow?(digit: number): void;
  onSubmit(): void;
}

function labelOf(colour: Colour): string {
  if (!hasFullName(colour)) return colour.initial;
  const english = englishNameOf(colour);
  return `${colour.initial}: ${colour.name}${english ? ` (${english})` : ''}`;
}

/** Lets the user enter a sequence, with buttons or with the initials, Backspace and Enter. */
export function Keypad(props: Props): VNode {
  const { draft, submitLabel, submitButton, children, onChange, onDigitAfterRow, onSubmit } = props;
  const board = useBoard();
  const pegs = [...draft];
  const isFull = pegs.length === board.pegs;
  const [refusedPeg, setRefusedPeg] = useState('');
  useLayoutEffect(() => setRefusedPeg(''), [draft, board.repeats]);

  const wouldRepeat = (peg: string): boolean => !board.repeats && pegs.includes(peg);
  function addPeg(peg: string): void {
    if (isFull) return;
    if (wouldRepeat(peg)) setRefusedPeg(peg);
    else onChange(draft + peg);
  }
  const erasePeg = (): void => onChange(pegs.slice(0, -1).join(''));
  function submit(): void {
    if (isFull) onSubmit();
  }

  /** Enter keeps its usual meaning on a button or a link, except on a colour when the row is full. */
  function doesEnterSubmit(focused: Element): boolean {
    if (isFull && focused.matches('.peg')) return true;
    return !focused.matches('button, a, summary');
  }

  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const focused = event.target as Element;
      const isTypingElsewhere = focused.matches('input[type=text], select');
      if (event.ctrlKey || event.metaKey || event.altKey || isTypingElsewhere) return;
      const colour = colourForKey(event.key, board);
      if (isFull && onDigitAfterRow && /^\d$/.test(event.key)) onDigitAfterRow(Number(event.key));
      else if (colour) addPeg(colour.initial);
      else if (event.key === 'Backspace') erasePeg();
      else if (event.key === 'Enter' && doesEnterSubmit(focused)) submit();
      else return;
      event.preventDefault();
      submitButton.current?.focus();
    }
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  });

  const keyCount = board.colours.length + 1;
  const columns = board.colours.length > MAX_COLOURS_IN_A_ROW ? Math.ceil(keyCount / 2) : keyCount;
  return (
    <div class="keypad">
      <div class="palette" role="group" aria-label="Colours" style={{ '--columns': columns }}>
        {board.colours.map((colour) => (
          <button
            type="button"
            class="peg"
            data-peg={colour.initial}
            data-paint={paintOf(colour)}
            data-used={wouldRepeat(colour.initial) || undefined}
            data-repeats
            aria-label={labelOf(colour)}
            title={labelOf(colour)}
            onClick={() => addPeg(colour.initial)}
          >
            {colour.initial}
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
      {children}
      <button
        type="button"
        class="primary"
        ref={submitButton}
        aria-disabled={!isFull}
        onClick={submit}
      >
        {submitLabel}
      </button>
      <p role="alert" class="error-notice">
        {refusedPeg && `This row already has ${refusedPeg}, and the board allows no repeats.`}
      </p>
    </div>
  );
}
