import { Command, InvalidArgumentError, Option } from 'commander';
import { isIP } from 'node:net';

/** What the bin knows about itself. */
export interface Build {
  readonly version: string;
  /** Holds the worker and the documentation's files, and stands beside the page. */
  readonly folder: string;
}

export interface Config extends Build {
  readonly host: string;
  readonly port: number;
  /** Left out, a SQLite file in the user's data folder. */
  readonly database?: string;
  readonly rateLimit: number;
  /** 0 or nothing leaves only the server's own limit. */
  readonly streamsPerClient?: number;
  /** The addresses of trusted proxies; true for those on this machine or a private network. */
  readonly trustProxy?: boolean | string[];
  readonly corsOrigin?: string[];
  /** Games older than this are deleted; 0 or nothing keeps them all. */
  readonly keepDays?: number;
  /** The path of a module of Uno rules. */
  readonly rulesFrom?: string;
}

const upTo =
  (most: number) =>
  (text: string): number => {
    if (/^\d+$/.test(text) && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Expected a whole number from 0 to ${most}.`);
  };

const listOf = (text: string): string[] => text.split(',').map((item) => item.trim());

function isRange(text: string): boolean {
  const [, address = '', bits] = /^([^/]*)(?:\/(\d+))?$/.exec(text) ?? [];
  if (bits !== undefined && Number(bits) === 0)
    throw new InvalidArgumentError(
      'A /0 would let any client choose its own address: name the proxies.',
    );
  return isIP(address) > 0 && Number(bits ?? 0) <= (isIP(address) === 4 ? 32 : 128);
}

function proxies(text: string): boolean | string[] {
  if (/^(true|1|yes|on)$/i.test(text)) return true;
  if (/^(false|0|no|off)$/i.test(text)) return false;
  if (listOf(text).every(isRange)) return listOf(text);
  throw new InvalidArgumentError('Expected true, false, or addresses such as 10.0.0.0/8.');
}

function origins(text: string, earlier: string[] = []): string[] {
  const parsed = listOf(text).map((item) => {
    if (item === '*') return item;
    if (/^https?:\/\//i.test(item) && URL.canParse(item)) return new URL(item).origin;
    throw new InvalidArgumentError('Expected * or origins such as https://example.com.');
  });
  return [...earlier, ...parsed];
}

/** An empty host would mean every interface. */
function host(text: string): string {
  if (text.trim() === '') throw new InvalidArgumentError('Expected a name or an address.');
  return text;
}

/** Compose files set a variable to nothing, and conda sets HOST to the name of a compiler. */
function isUnset(variable: string): boolean {
  const value = process.env[variable];
  return (
    value === '' ||
    (variable === 'HOST' && /^\w+-(conda\w*-linux-\w+|apple-darwin[\d.]*)$/.test(value ?? ''))
  );
}

const EXAMPLES = `
Examples:
  arbitro-server                                  this machine only, games in SQLite
  arbitro-server --host 0.0.0.0 --port 8080       open to the network
  DATABASE_URL=postgres://me@db/games arbitro-server`;

/** Reads options, then variables. Throws a CommanderError, also after printing the help. */
export function readConfig(args: readonly string[], build: Build): Config {
  const options = [
    new Option('--host <host>', 'the address to listen on')
      .env('HOST')
      .default('127.0.0.1')
      .argParser(host),
    new Option('--port <port>', '0 picks a free one')
      .env('PORT')
      .default(3000)
      .argParser(upTo(65_535)),
    new Option(
      '--database <where>',
      'a SQLite file, a postgres:// URL, or "memory"; by default a SQLite file in your data folder',
    ).env('DATABASE_URL'),
    new Option('--rate-limit <n>', 'requests a minute for each client; 0 for no limit')
      .env('RATE_LIMIT')
      .default(600)
      .argParser(upTo(1e9)),
    new Option('--streams-per-client <n>', 'open event streams for each client; 0 for no limit')
      .env('STREAMS_PER_CLIENT')
      .default(250)
      .argParser(upTo(1e9)),
    new Option(
      '--trust-proxy [addresses]',
      'believe X-Forwarded-For from these proxies, or from any on a private network',
    )
      .env('TRUST_PROXY')
      .argParser(proxies),
    new Option('--cors-origin <origins>', 'let pages on these origins call the API')
      .env('CORS_ORIGIN')
      .argParser(origins),
    new Option(
      '--keep-days <n>',
      'delete older games, and tables idle that long; by default all are kept',
    )
      .env('KEEP_DAYS')
      .argParser(upTo(36_500)),
    new Option(
      '--rules-from <file>',
      'offer the Uno rules that this JavaScript module exports',
    ).env('RULES_FROM'),
  ];
  const command = new Command('arbitro-server')
    .description('Serves the API, its documentation and the web page for Capoccione and Uno.')
    .version(build.version)
    .addHelpText('after', EXAMPLES)
    .configureOutput({ outputError: () => {} })
    .exitOverride();
  for (const option of options) {
    if (isUnset(option.envVar!)) option.envVar = undefined;
    command.addOption(option);
  }
  const config = command.parse(args, { from: 'user' }).opts<Omit<Config, keyof Build>>();
  if (config.keepDays && config.database === 'memory')
    command.error('--keep-days needs a database on disk: games in memory end with the server');
  return { ...config, ...build };
}
