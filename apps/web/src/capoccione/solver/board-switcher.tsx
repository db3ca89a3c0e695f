import type { Board } from '@arbitro/domain-capoccione';
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { formOf, parseForm, type BoardForm } from '../boards/board-form.js';
import { BoardPicker } from '../boards/board-picker.js';
import { titleOfBoard } from '../boards/board-titles.js';
import { cluesFit, type Position } from './position.js';

interface Props {
  position: Position;
  /** It is called when the bets fit the new board, so that they can be kept. */
  onSwitch(board: Board): void;
  /** It is called when the user agrees to remove bets that do not fit the new board. */
  onStartAgain(board: Board): void;
}

/** Changes the solver's board. It asks first if that would remove the bets. */
export function BoardSwitcher({ position, onSwitch, onStartAgain }: Props): VNode {
  const [editedForm, setEditedForm] = useState<BoardForm>();
  const form = editedForm ?? formOf(position.board);
  // After the browser's Back button or a pasted address, the form shows that address's board.
  useLayoutEffect(() => {
    const reset = (): void => setEditedForm(undefined);
    addEventListener('popstate', reset);
    return () => removeEventListener('popstate', reset);
  }, []);

  function changeForm(next: BoardForm): void {
    setEditedForm(next);
    const board = parseForm(next);
    if (board.ok && cluesFit(position.clues, board.value)) onSwitch(board.value);
  }

  const chosen = parseForm(form);
  return (
    <details class="board-switcher">
      <summary>Board: {titleOfBoard(position.board)}</summary>
      <div>
        <BoardPicker form={form} onChange={changeForm} />
        {chosen.ok && !cluesFit(position.clues, chosen.value) && (
          <div class="tip stack">
            <p role="status">Your bets do not fit this board, so it is not in use yet.</p>
            <button type="button" class="danger" onClick={() => onStartAgain(chosen.value)}>
              Remove the bets and use this board
            </button>
          </div>
        )}
      </div>
    </details>
  );
}
