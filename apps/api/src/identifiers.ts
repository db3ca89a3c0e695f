import type { OutputSink } from '@arbitro/domain-uno';
import type { ServiceIdentifier } from 'inversify';
import type { Writable } from 'node:stream';
import type { Config } from './config.js';
import type { Database } from './database.js';
import type { Logger, Routes } from './http/app.js';
import type { Limits } from './http/limits.js';

/** What the server needs, besides the domains' ports. */
export const Api = {
  Config: Symbol('Config') as ServiceIdentifier<Config>,
  /** Not bound when games are kept in memory. */
  Database: Symbol('Database') as ServiceIdentifier<Database>,
  Limits: Symbol('Limits') as ServiceIdentifier<Limits>,
  /** Bound once for each group of routes. */
  Routes: Symbol('Routes') as ServiceIdentifier<Routes>,
  /** Gives an id that nobody can guess. */
  NewId: Symbol('NewId') as ServiceIdentifier<() => string>,
  Random: Symbol('Random') as ServiceIdentifier<() => number>,
  Now: Symbol('Now') as ServiceIdentifier<() => number>,
  /** The body of one answer. It is bound only in the container of that answer's request. */
  Answer: Symbol('Answer') as ServiceIdentifier<Writable>,
  /** Gives `Ports.OutputSink` for one answer. */
  SinkFor: Symbol('SinkFor') as ServiceIdentifier<(answer: Writable) => OutputSink>,
  Logger: Symbol('Logger') as ServiceIdentifier<Logger>,
  /** Takes the log, one JSON object a line. */
  LogStream: Symbol('LogStream') as ServiceIdentifier<{ write(line: string): void }>,
};
