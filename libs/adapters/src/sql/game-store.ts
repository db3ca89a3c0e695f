import { boardOf, defineBoard, MODES, parseSequence } from '@arbitro/domain-capoccione';
import type { Board, Game, GameStore, Mode, StoredGame } from '@arbitro/domain-capoccione';
import { isDeepStrictEqual } from 'node:util';
import { parseRow } from './parse-row.js';
import type { QueryRunner } from './query-runner.js';
import type { Db, Tables } from './tables.js';

const DELETE_BATCH_SIZE = 500;

type GameRow = Tables['capoccione_games'];

const toColumns = (game: Game): Omit<GameRow, 'id' | 'version' | 'created_at'> => ({
  mode: game.mode,
  secret: game.secret,
  hints: Number(game.hints),
  surrendered: Number(game.surrendered),
  bets: JSON.stringify(game.bets),
  daily: game.daily ?? null,
  dodging: game.dodging ? 1 : null,
  retried_from: game.retriedFrom ?? null,
  board: game.board ? JSON.stringify(game.board) : null,
});

const toGame = (id: string, row: GameRow): Game => ({
  id,
  mode: row.mode as Mode,
  secret: row.secret,
  hints: row.hints === 1,
  surrendered: row.surrendered === 1,
  bets: JSON.parse(row.bets) as Game['bets'],
  ...(row.daily !== null && { daily: row.daily }),
  ...(row.dodging === 1 && { dodging: true }),
  ...(row.retried_from !== null && { retriedFrom: row.retried_from }),
  ...(row.board !== null && { board: JSON.parse(row.board) as Board }),
});

/** `defineBoard` fills in missing fields, so its result is equal only if no field is missing. */
function isWholeBoard(board: Board): boolean {
  const defined = defineBoard(board);
  return defined.ok && isDeepStrictEqual(defined.value, board);
}

function isValidGame(game: Game): boolean {
  const { mode, board, secret, bets } = game;
  if (!Object.hasOwn(MODES, mode)) return false;
  if (board !== undefined && !isWholeBoard(board)) return false;
  const sequences = new Set([secret, ...bets.map(({ sequence }) => sequence)]);
  return [...sequences].every((sequence) => parseSequence(sequence, boardOf(game)).ok);
}

async function loadGame(db: Db, id: string): Promise<StoredGame | undefined> {
  // PostgreSQL refuses a NUL character in text, even in a query. So no game can have one in its id.
  if (id.includes('\0')) return undefined;
  const row = await db
    .selectFrom('capoccione_games')
    .selectAll()
    .where('id', '=', id)
    .executeTakeFirst();
  if (!row) return undefined;
  const game = parseRow({
    table: 'capoccione_games',
    timestamp: row.created_at,
    parse: () => toGame(id, row),
    isValid: isValidGame,
  });
  return { game, version: row.version };
}

/**
 * Saves with an optimistic lock: it returns false if someone else has saved since version
 * `buildsOn`. The check and the write are one statement, so only one of two competing saves can
 * succeed.
 */
async function saveGame(db: Db, game: Game, buildsOn: number): Promise<boolean> {
  const columns = { version: buildsOn + 1, ...toColumns(game) };
  if (buildsOn === 0) {
    const { numInsertedOrUpdatedRows } = await db
      .insertInto('capoccione_games')
      .values({ ...columns, id: game.id, created_at: new Date().toISOString() })
      .onConflict((conflict) => conflict.column('id').doNothing())
      .executeTakeFirstOrThrow();
    return numInsertedOrUpdatedRows === 1n;
  }
  const { numUpdatedRows } = await db
    .updateTable('capoccione_games')
    .set(columns)
    .where('id', '=', game.id)
    .where('version', '=', buildsOn)
    .executeTakeFirstOrThrow();
  return numUpdatedRows === 1n;
}

export const createGameStore = (runner: QueryRunner): GameStore => ({
  load: (id) => runner.run((db) => loadGame(db, id)),
  save: (game, buildsOn) => runner.queueWrite(game.id, (db) => saveGame(db, game, buildsOn)),
});

/** Deletes one batch of the games that began before this time, and returns how many it deleted. */
export const deleteOldGames = (runner: QueryRunner, before: Date): Promise<number> =>
  runner.queueWrite('old games', async (db) => {
    const oldIds = db
      .selectFrom('capoccione_games')
      .select('id')
      .where('created_at', '<', before.toISOString())
      .limit(DELETE_BATCH_SIZE);
    const { numDeletedRows } = await db
      .deleteFrom('capoccione_games')
      .where('id', 'in', oldIds)
      .executeTakeFirstOrThrow();
    return Number(numDeletedRows);
  });
