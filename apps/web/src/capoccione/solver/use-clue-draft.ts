import type { Clue } from '@arbitro/domain-capoccione';
import { useState } from 'preact/hooks';
import type { Position } from './position.js';

const EMPTY_CLUE: Clue = { sequence: '', beccati: 0, quasiBeccati: 0 };

interface ClueDraft {
  readonly clue: Clue;
  /** The index of the clue that the draft will replace. It is undefined for a new clue. */
  readonly editedIndex?: number;
}

const EMPTY_DRAFT: ClueDraft = { clue: EMPTY_CLUE };

interface ClueDraftState extends ClueDraft {
  change(clue: Clue): void;
  /** Starts to change the clue that has this index. */
  edit(index: number): void;
  /** Starts a new clue, with these pegs. */
  startNew(sequence?: string): void;
}

/** The bet and reply that are being entered. The draft is dropped when the position changes. */
export function useClueDraft(position: Position): ClueDraftState {
  const [state, setState] = useState({ draft: EMPTY_DRAFT, forPosition: position });
  const draft = state.forPosition === position ? state.draft : EMPTY_DRAFT;
  const set = (next: ClueDraft): void => setState({ draft: next, forPosition: position });
  return {
    ...draft,
    change: (clue) => set({ ...draft, clue }),
    edit: (index) => set({ clue: position.clues[index]!, editedIndex: index }),
    startNew: (sequence = '') => set({ clue: { ...EMPTY_CLUE, sequence } }),
  };
}
