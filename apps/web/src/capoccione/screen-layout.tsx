import { BOARDS, type Board } from '@arbitro/domain-capoccione';
import type { ComponentChildren, VNode } from 'preact';
import { BoardContext } from './boards/board-context.js';

interface Props {
  /** It is left out while the screen's game is loading. */
  board?: Board;
  children: ComponentChildren;
}

/** The two columns of a Capoccione screen. Everything inside is drawn for this board. */
export function ScreenLayout({ board = BOARDS.partita, children }: Props): VNode {
  return (
    <div class="capoccione" data-pegs={board.pegs}>
      <BoardContext.Provider value={board}>{children}</BoardContext.Provider>
    </div>
  );
}
