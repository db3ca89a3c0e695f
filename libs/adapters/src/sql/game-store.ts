import { MODES, parseSequence } from '@arbitro/domain-capoccione';
import type { Game, GameStore, Mode, StoredGame } from '@arbitro/domain-capoccione';
import type { Kysely } from 'kysely';
import type { Schema } from './migrations.js';
import { DELETED_AT_ONCE, fromRow } from './rows.js';
import type { Session } from './session.js';

function isWhole({ mode, secret, bets }: Game): boolean {
  const sequences = new Set([secret, ...bets.map(({ sequence }) => sequence)]);
  return [...sequences].every((sequence) => parseSequence(sequence, MODES[mode].length).ok);
}

async function load(db: Kysely<Schema>, id: string): Promise<StoredGame | undefined> {
  // PostgreSQL refuses a NUL in text, so no game has one in its id.
  if (id.includes('\0')) return undefined;
  const row = await db
    .selectFrom('capoccione_games')
    .selectAll()
    .where('id', '=', id)
    .executeTakeFirst();
  if (!row) return undefined;
  const read = (): Game => ({
    id,
    mode: row.mode as Mode,
    secret: row.secret,
    hints: row.hints === 1,
    surrendered: row.surrendered === 1,
    bets: JSON.parse(row.bets) as Game['bets'],
    ...(row.daily !== null && { daily: row.daily }),
    ...(row.dodging === 1 && { dodging: true }),
    ...(row.retried_from !== null && { retriedFrom: row.retried_from }),
  });
  return { game: fromRow('capoccione_games', row.created_at, read, isWhole), version: row.version };
}

/** One statement either way, so the database alone decides who wins a race. */
async function save(db: Kysely<Schema>, game: Game, buildsOn: number): Promise<boolean> {
  const row = {
    version: buildsOn + 1,
    mode: game.mode,
    secret: game.secret,
    hints: Number(game.hints),
    surrendered: Number(game.surrendered),
    bets: JSON.stringify(game.bets),
    daily: game.daily ?? null,
    dodging: game.dodging ? 1 : null,
    retried_from: game.retriedFrom ?? null,
  };
  if (buildsOn === 0) {
    const { numInsertedOrUpdatedRows } = await db
      .insertInto('capoccione_games')
      .values({ ...row, id: game.id, created_at: new Date().toISOString() })
      .onConflict((conflict) => conflict.column('id').doNothing())
      .executeTakeFirstOrThrow();
    return numInsertedOrUpdatedRows === 1n;
  }
  const { numUpdatedRows } = await db
    .updateTable('capoccione_games')
    .set(row)
    .where('id', '=', game.id)
    .where('version', '=', buildsOn)
    .executeTakeFirstOrThrow();
  return numUpdatedRows === 1n;
}

export const gameStore = (session: Session): GameStore => ({
  load: (id) => session.read((db) => load(db, id)),
  save: (game, buildsOn) => session.write(game.id, (db) => save(db, game, buildsOn)),
});

export const deleteOldGames = (session: Session, before: Date): Promise<number> =>
  session.write('old games', async (db) => {
    const old = db
      .selectFrom('capoccione_games')
      .select('id')
      .where('created_at', '<', before.toISOString())
      .limit(DELETED_AT_ONCE);
    const deleted = db.deleteFrom('capoccione_games').where('id', 'in', old);
    return Number((await deleted.executeTakeFirstOrThrow()).numDeletedRows);
  });
