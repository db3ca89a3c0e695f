import type { Clue } from '@arbitro/domain-capoccione';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { changeRoute } from '../../route.js';
import { colourNamesOf } from '../boards/colours.js';
import { Legend } from '../boards/legend.js';
import { Pegs } from '../pegs.js';
import { ScreenLayout } from '../screen-layout.js';
import { AnalysisPanel, summaryOf } from './analysis-panel.js';
import { BoardSwitcher } from './board-switcher.js';
import { ClueEditor } from './clue-editor.js';
import { ClueRows } from './clue-rows.js';
import { formatPosition, hasUsedAllBets, MAX_CLUES, type Position } from './position.js';
import { useAnalysis } from './use-analysis.js';
import { useClueDraft } from './use-clue-draft.js';

/** A pushed position can be undone with the browser's Back button. */
function show(position: Position, how: 'push' | 'replace'): void {
  changeRoute({ screen: 'solver', query: formatPosition(position) }, how);
}

function HowToSolve(): VNode {
  return (
    <aside class="how-to" aria-labelledby="how-to">
      <h2 id="how-to">How to use it</h2>
      <p>
        Enter each bet from a real board or a printed puzzle, with its reply. An OK is a black key
        peg or a bull, and a QUASI is a white key peg or a cow.
      </p>
      <p>
        On a keyboard, type the initials, then the number of OK and of QUASI, then <kbd>Enter</kbd>.
      </p>
      <p>The address holds the position, so you can send it. The Back button undoes a change.</p>
    </aside>
  );
}

export function Solver({ position }: { position: Position }): VNode {
  const { board, clues } = position;
  const { analysis, retry } = useAnalysis(position);
  const draft = useClueDraft(position);
  const { editedIndex } = draft;
  const isEditing = editedIndex !== undefined;
  const canEnter = isEditing || clues.length < MAX_CLUES;
  const submitButton = useRef<HTMLButtonElement>(null);
  const focusEditor = (): void => submitButton.current?.focus();
  useLayoutEffect(() => {
    if (isEditing) focusEditor();
  }, [editedIndex]);

  // A new row pushes the editor down the page.
  useLayoutEffect(() => {
    if (document.activeElement?.closest('.keypad'))
      submitButton.current?.scrollIntoView({ block: 'nearest' });
  }, [clues.length]);

  const showClues = (next: readonly Clue[]): void => show({ board, clues: next }, 'push');
  function saveDraft(): void {
    showClues(isEditing ? clues.with(editedIndex, draft.clue) : [...clues, draft.clue]);
    // A new position clears the draft, but saving an unchanged bet gives no new position.
    draft.startNew();
  }
  function remove(index: number): void {
    showClues(clues.toSpliced(index, 1));
    submitButton.current?.focus({ preventScroll: true });
  }
  function startNewClue(sequence?: string): void {
    draft.startNew(sequence);
    focusEditor();
  }

  return (
    <ScreenLayout board={board}>
      <section class="panel game solver">
        <header>
          <h1>Solver</h1>
          <span class="badge" role="status" data-kind={analysis.kind}>
            {summaryOf(analysis)}
          </span>
        </header>
        <BoardSwitcher
          position={position}
          onSwitch={(next) => show({ board: next, clues }, 'replace')}
          onStartAgain={(next) => show({ board: next, clues: [] }, 'push')}
        />
        <Legend />
        <div class="board">
          <ClueRows
            clues={clues}
            conflict={analysis.kind === 'conflict' ? analysis.betNumbers : []}
            editedIndex={editedIndex}
            onEdit={draft.edit}
            onRemove={remove}
          />
          {canEnter && (
            <div class="row draft" aria-live="polite">
              <span class="number">{(editedIndex ?? clues.length) + 1}</span>
              <Pegs
                sequence={draft.clue.sequence}
                length={board.pegs}
                label={`The bet: ${colourNamesOf(draft.clue.sequence, board) || 'empty'}`}
              />
            </div>
          )}
        </div>
        {hasUsedAllBets(position) && analysis.kind === 'open' && (
          <p class="tip">No bet is left on this board. The coach goes on as if it had no limit.</p>
        )}
        {canEnter ? (
          <ClueEditor
            draft={draft.clue}
            submitLabel={isEditing ? `Save bet ${editedIndex + 1}` : 'Add the bet'}
            submitButton={submitButton}
            onChange={draft.change}
            onSubmit={saveDraft}
          />
        ) : (
          <p class="tip">The solver takes at most {MAX_CLUES} bets.</p>
        )}
        {isEditing && (
          <button type="button" onClick={() => startNewClue()}>
            Cancel the change
          </button>
        )}
        {!isEditing && clues.length > 0 && (
          <button type="button" onClick={() => showClues([])}>
            Remove all bets
          </button>
        )}
      </section>
      <div class="stack">
        <AnalysisPanel analysis={analysis} onUseHint={startNewClue} onRetry={retry} />
        <HowToSolve />
      </div>
    </ScreenLayout>
  );
}
