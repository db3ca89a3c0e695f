import { BOARDS, type Board } from '@arbitro/domain-capoccione';
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';

/** The board of the screen. Pegs need it, because G is green on one board and giallo on another. */
export const BoardContext = createContext<Board>(BOARDS.partita);

export const useBoard = (): Board => useContext(BoardContext);
