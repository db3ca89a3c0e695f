export { DatabaseError, type DatabaseErrorCode } from './database-error.js';
export { openSqlDatabase, openSqlGameStore } from './database.js';
export type { SqlDatabase, SqlGameStore } from './database.js';
