// The start screen opens with the choices of the last game in this tab. A new visit starts with a
// partita again.
import {
  BOARDS,
  boardOf,
  defineBoard,
  type Board,
  type GameView,
} from '@arbitro/domain-capoccione';
import { storedValue } from '../storage.js';
import { isHiddenHere } from './game-history.js';

/** Mastro is whoever hides the secret. */
export type Mastro = 'computer' | 'user' | 'dodging';

interface Setup {
  readonly board: Board;
  readonly hints: boolean;
  readonly mastro: Mastro;
}

const storedSetup = storedValue<Setup>({
  key: 'arbitro.capoccione-setup.1',
  fallback: { board: BOARDS.partita, hints: true, mastro: 'computer' },
  validate({ board, hints, mastro }) {
    const checked = defineBoard(board);
    if (!checked.ok) throw new Error(checked.refusal.message);
    return { board: checked.value, hints, mastro };
  },
  storage: 'sessionStorage',
});

export const lastSetup = storedSetup.get;

function mastroOf(game: GameView): Mastro {
  if (isHiddenHere(game)) return 'user';
  return game.dodging ? 'dodging' : 'computer';
}

/** A daily puzzle is not remembered, because its player chose nothing. */
export function rememberSetupOf(game: GameView): void {
  if (game.daily) return;
  storedSetup.set({ board: boardOf(game), hints: game.hints, mastro: mastroOf(game) });
}
