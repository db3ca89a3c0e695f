import { Command, Option } from 'commander';
import {
  parseHost,
  parseOrigins,
  parseTrustedProxies,
  wholeNumberParser,
} from './option-parsers.js';

/** The facts about the installed server, which no option can change. */
export interface Build {
  readonly version: string;
  /** The folder with the worker script and the files of /docs. The web page is in `../web`. */
  readonly folder: string;
}

export interface Config extends Build {
  readonly host: string;
  readonly port: number;
  /**
   * A SQLite file, a PostgreSQL URL or `memory`. The default is a SQLite file in the user's data
   * folder.
   */
  readonly database?: string;
  /** The requests that each client may make in a minute. With 0, there is no limit. */
  readonly rateLimit: number;
  /**
   * The event streams that each client may have open. With 0 or undefined, only the total is
   * limited.
   */
  readonly streamsPerClient?: number;
  /**
   * The addresses of trusted proxies. With true, any proxy on this machine or a private network is
   * trusted.
   */
  readonly trustProxy?: boolean | string[];
  readonly corsOrigin?: string[];
  /** Games older than this are deleted. With 0 or undefined, all are kept. */
  readonly keepDays?: number;
  /** The path of a module of Uno rules. */
  readonly rulesFrom?: string;
}

const MAX_PORT = 65_535;
const MAX_LIMIT = 1e9;
const MAX_KEEP_DAYS = 36_500;

/** conda sets HOST to the name of its compiler's platform, such as `x86_64-conda-linux-gnu`. */
const CONDA_PLATFORM = /^\w+-(conda\w*-linux-\w+|apple-darwin[\d.]*)$/;

function shouldIgnoreVariable(name: string): boolean {
  const value = process.env[name];
  // Docker Compose files often set a variable to an empty string when they mean to leave it unset.
  if (value === '') return true;
  return name === 'HOST' && CONDA_PLATFORM.test(value ?? '');
}

function createOptions(): Option[] {
  return [
    new Option('--host <host>', 'the address to listen on')
      .env('HOST')
      .default('127.0.0.1')
      .argParser(parseHost),
    new Option('--port <port>', '0 picks a free one')
      .env('PORT')
      .default(3000)
      .argParser(wholeNumberParser(MAX_PORT)),
    new Option(
      '--database <where>',
      'a SQLite file, a postgres:// URL, or "memory"; by default a SQLite file in your data folder',
    ).env('DATABASE_URL'),
    new Option('--rate-limit <n>', 'requests a minute for each client; 0 for no limit')
      .env('RATE_LIMIT')
      .default(600)
      .argParser(wholeNumberParser(MAX_LIMIT)),
    new Option('--streams-per-client <n>', 'open event streams for each client; 0 for no limit')
      .env('STREAMS_PER_CLIENT')
      .default(250)
      .argParser(wholeNumberParser(MAX_LIMIT)),
    new Option(
      '--trust-proxy [addresses]',
      'believe X-Forwarded-For from these proxies, or from any on a private network',
    )
      .env('TRUST_PROXY')
      .argParser(parseTrustedProxies),
    new Option('--cors-origin <origins>', 'let pages on these origins call the API')
      .env('CORS_ORIGIN')
      .argParser(parseOrigins),
    new Option(
      '--keep-days <n>',
      'delete older games, and tables idle that long; by default all are kept',
    )
      .env('KEEP_DAYS')
      .argParser(wholeNumberParser(MAX_KEEP_DAYS)),
    new Option(
      '--rules-from <file>',
      'offer the Uno rules that this JavaScript module exports',
    ).env('RULES_FROM'),
  ];
}

const EXAMPLES = `
Examples:
  arbitro-server                                  this machine only, games in SQLite
  arbitro-server --host 0.0.0.0 --port 8080       open to the network
  DATABASE_URL=postgres://me@db/games arbitro-server`;

/**
 * Reads the command line. An option that is not given there is read from its environment variable.
 * It throws a CommanderError for a bad option, and also after printing the help or the version.
 */
export function readConfig(args: readonly string[], build: Build): Config {
  const command = new Command('arbitro-server')
    .description('Serves the API, its documentation and the web page for Capoccione and Uno.')
    .version(build.version)
    .addHelpText('after', EXAMPLES)
    // The caller prints the error, in one line and without passwords.
    .configureOutput({ outputError: () => {} })
    .exitOverride();
  for (const option of createOptions()) {
    if (shouldIgnoreVariable(option.envVar!)) option.envVar = undefined;
    command.addOption(option);
  }
  const config = command.parse(args, { from: 'user' }).opts<Omit<Config, keyof Build>>();
  if (config.keepDays && config.database === 'memory')
    command.error('--keep-days needs a database on disk: games in memory end with the server');
  return { ...config, ...build };
}
