// A team's adapter may be older than boards or dodging. It still serves the kata's games, and any
// other game is refused, because the adapter would turn it into a wrong game.
import { isSameBoard, type Board } from '../game/boards/board.js';
import type { Game } from '../game/game.js';
import { MODES } from '../game/mode.js';
import type { Sequence } from '../game/sequence.js';
import type { GameStore, SequenceSource } from '../ports.js';
import { ok, refuse, type Result } from '../result.js';

export async function askForSecret(
  mastro: SequenceSource,
  { mode, board }: Pick<Game, 'mode' | 'board'>,
): Promise<Result<Sequence>> {
  if (!board) return mastro.secret(MODES[mode].length);
  if (mastro.secretFor) return mastro.secretFor(board);
  return refuse(
    'no-secret',
    `this SequenceSource serves only the kata's boards, because it has no "secretFor" method`,
  );
}

const lacksField = (field: keyof Game): Result<never> =>
  refuse('store-lacks-field', `this store does not keep the "${field}" field of a game`);

/** A store may keep only a part of a board, so even its `colours` can be missing. */
const hasWholeBoard = (stored: Game | undefined, board: Board): boolean =>
  !!stored?.board?.colours && isSameBoard(stored.board, board);

/** Reads a new game back, and refuses it if the store has lost its `board` or its `dodging`. */
export async function checkStoredFields(store: GameStore, game: Game): Promise<Result<Game>> {
  if (!game.board && !game.dodging) return ok(game);
  const stored = (await store.load(game.id))?.game;
  if (game.board && !hasWholeBoard(stored, game.board)) return lacksField('board');
  return game.dodging && !stored?.dodging ? lacksField('dodging') : ok(game);
}
