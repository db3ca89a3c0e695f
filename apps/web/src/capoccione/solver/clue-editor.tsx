import { isPossibleReply, type Clue } from '@arbitro/domain-capoccione';
import type { RefObject, VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { ErrorNotice } from '../../notice.js';
import { useBoard } from '../boards/board-context.js';
import { Keypad } from '../keypad.js';
import { Pins } from '../pegs.js';

interface CountPickerProps {
  mark: 'OK' | 'QUASI';
  meaning: string;
  count: number;
  onPick(count: number): void;
}

function CountPicker({ mark, meaning, count, onPick }: CountPickerProps): VNode {
  const { pegs } = useBoard();
  const pin = { beccati: Number(mark === 'OK'), quasiBeccati: Number(mark === 'QUASI') };
  return (
    <fieldset class="count-picker">
      <legend>
        <Pins marks={pin} length={1} /> {mark}: {meaning}
      </legend>
      {Array.from({ length: pegs + 1 }, (_, choice) => (
        <label>
          <input
            type="radio"
            name={mark}
            aria-label={`${choice} ${mark}`}
            checked={choice === count}
            onChange={() => onPick(choice)}
          />
          {choice}
        </label>
      ))}
    </fieldset>
  );
}

interface Props {
  draft: Clue;
  submitLabel: string;
  submitButton: RefObject<HTMLButtonElement | null>;
  onChange(draft: Clue): void;
  onSubmit(): void;
}

/** Lets the user enter a bet and its reply. It refuses a reply that no secret would give. */
export function ClueEditor({ draft, submitLabel, submitButton, onChange, onSubmit }: Props): VNode {
  const board = useBoard();
  const [refusedDraft, setRefusedDraft] = useState<Clue>();
  // On a keyboard, the first digit after the bet counts the OK, and the second the QUASI.
  const isQuasiNext = useRef(false);

  function changeSequence(sequence: string): void {
    isQuasiNext.current = false;
    onChange({ ...draft, sequence });
  }
  function typeCount(count: number): void {
    if (count > board.pegs) return;
    onChange({ ...draft, [isQuasiNext.current ? 'quasiBeccati' : 'beccati']: count });
    isQuasiNext.current = !isQuasiNext.current;
  }
  function submit(): void {
    isQuasiNext.current = false;
    if (isPossibleReply(draft, board)) onSubmit();
    else setRefusedDraft(draft);
  }

  const refusal = `No secret gives this bet ${draft.beccati} OK and ${draft.quasiBeccati} QUASI.`;
  return (
    <Keypad
      draft={draft.sequence}
      submitLabel={submitLabel}
      submitButton={submitButton}
      onChange={changeSequence}
      onDigitAfterRow={typeCount}
      onSubmit={submit}
    >
      <CountPicker
        mark="OK"
        meaning="right place"
        count={draft.beccati}
        onPick={(beccati) => onChange({ ...draft, beccati })}
      />
      <CountPicker
        mark="QUASI"
        meaning="wrong place"
        count={draft.quasiBeccati}
        onPick={(quasiBeccati) => onChange({ ...draft, quasiBeccati })}
      />
      <ErrorNotice text={refusedDraft === draft ? refusal : ''} />
    </Keypad>
  );
}
