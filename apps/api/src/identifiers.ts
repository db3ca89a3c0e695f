import type { OutputSink, Uno } from '@arbitro/domain-uno';
import type { ServiceIdentifier } from 'inversify';
import type { Writable } from 'node:stream';
import type { Config } from './config.js';
import type { DatabaseMaintenance } from './database-maintenance.js';
import type { Logger, Routes } from './http/app.js';
import type { Limits } from './http/limits.js';

const identifier = <T>(name: string): ServiceIdentifier<T> => Symbol(name);

/** The identifiers of everything that the server needs besides the domains' ports and use cases. */
export const Api = {
  Config: identifier<Config>('Config'),
  /** This is not bound when games are kept in memory. */
  DatabaseMaintenance: identifier<DatabaseMaintenance>('DatabaseMaintenance'),
  /** The `Uno` that the configuration describes. Each worker thread builds the same one. */
  ConfiguredUno: identifier<Uno<string>>('ConfiguredUno'),
  Limits: identifier<Limits>('Limits'),
  /** This is bound once for each group of routes. */
  Routes: identifier<Routes>('Routes'),
  /** Makes an id that nobody can guess. */
  NewId: identifier<() => string>('NewId'),
  Random: identifier<() => number>('Random'),
  Now: identifier<() => number>('Now'),
  /** The body of one response. It is bound only in the child container of that request. */
  ResponseBody: identifier<Writable>('ResponseBody'),
  /** Gets the `Ports.OutputSink` that writes to the body of one response. */
  OutputSinkFor: identifier<(responseBody: Writable) => OutputSink>('OutputSinkFor'),
  Logger: identifier<Logger>('Logger'),
  /** Receives the server's log, as one JSON object on each line. */
  LogStream: identifier<{ write(line: string): void }>('LogStream'),
};
