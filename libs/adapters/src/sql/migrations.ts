import type { Db } from './tables.js';

/**
 * The nth migration leads to schema version n. Add new ones at the end, and never change a released
 * one.
 */
export const MIGRATIONS: readonly ((db: Db) => Promise<void>)[] = [
  (db) =>
    db.schema
      .createTable('capoccione_games')
      .addColumn('id', 'text', (column) => column.notNull().primaryKey())
      .addColumn('version', 'integer', (column) => column.notNull())
      .addColumn('mode', 'text', (column) => column.notNull())
      .addColumn('secret', 'text', (column) => column.notNull())
      .addColumn('hints', 'integer', (column) => column.notNull())
      .addColumn('surrendered', 'integer', (column) => column.notNull())
      .addColumn('bets', 'text', (column) => column.notNull())
      .addColumn('created_at', 'text', (column) => column.notNull())
      .execute(),

  async (db) => {
    await db.schema
      .createTable('uno_rooms')
      .addColumn('id', 'text', (column) => column.notNull().primaryKey())
      .addColumn('version', 'integer', (column) => column.notNull())
      .addColumn('updated_at', 'text', (column) => column.notNull())
      .addColumn('room', 'text', (column) => column.notNull())
      .execute();
    await db.schema
      .createTable('uno_room_entries')
      .addColumn('room_id', 'text', (column) => column.notNull())
      .addColumn('version', 'integer', (column) => column.notNull())
      .addColumn('request_key', 'text')
      .addColumn('request_action', 'text')
      .addColumn('lines', 'text', (column) => column.notNull())
      .addPrimaryKeyConstraint('uno_room_entries_pkey', ['room_id', 'version'])
      .execute();
    await db.schema
      .createIndex('uno_room_requests')
      .on('uno_room_entries')
      .columns(['room_id', 'request_key'])
      .where('request_key', 'is not', null)
      .execute();
  },

  async (db) => {
    const games = db.schema.alterTable('capoccione_games');
    await games.addColumn('daily', 'text').execute();
    await games.addColumn('dodging', 'integer').execute();
    await games.addColumn('retried_from', 'integer').execute();
  },

  (db) => db.schema.alterTable('capoccione_games').addColumn('board', 'text').execute(),
];
