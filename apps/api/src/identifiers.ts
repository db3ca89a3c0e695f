import type { ServiceIdentifier } from 'inversify';
import type { Config } from './config.js';
import type { Database } from './database.js';
import type { Routes } from './http/app.js';
import type { Limits } from './http/limits.js';

export const Api = {
  Config: Symbol('Config') as ServiceIdentifier<Config>,
  Database: Symbol('Database') as ServiceIdentifier<Database>,
  Limits: Symbol('Limits') as ServiceIdentifier<Limits>,
  /** Bound once for each group of routes. */
  Routes: Symbol('Routes') as ServiceIdentifier<Routes>,
  /** Gives an id that nobody can guess. */
  NewId: Symbol('NewId') as ServiceIdentifier<() => string>,
  Random: Symbol('Random') as ServiceIdentifier<() => number>,
  Now: Symbol('Now') as ServiceIdentifier<() => number>,
  /** Takes the log, one JSON object a line. */
  LogStream: Symbol('LogStream') as ServiceIdentifier<{ write(line: string): void }>,
};
