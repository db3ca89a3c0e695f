import type { ServiceIdentifier } from 'inversify';
import type { Config } from './config.js';
import type { Database } from './database.js';

export const Api = {
  Config: Symbol('Config') as ServiceIdentifier<Config>,
  Database: Symbol('Database') as ServiceIdentifier<Database>,
  /** Takes the log, one JSON object a line. */
  LogStream: Symbol('LogStream') as ServiceIdentifier<{ write(line: string): void }>,
};
