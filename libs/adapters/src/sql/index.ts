export { DatabaseError, type DatabaseErrorCode } from './database-error.js';
export { openSqlGameStore, type SqlGameStore } from './game-store.js';
