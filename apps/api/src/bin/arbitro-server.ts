#!/usr/bin/env node
import { IoError } from '@arbitro/adapters/text';
import { CommanderError } from 'commander';
import { readConfig } from '../config.js';
import { createContainer, startServer } from '../container.js';

/** The bundler fills this in from the root package.json. */
declare const ARBITRO_VERSION: string;

const EXIT_FAILURE = 1;
const EXIT_BAD_USAGE = 2;

/** The message about a mistyped option quotes that option, which may hold a database URL. */
const hidePasswords = (text: string): string =>
  text.replace(/(:\/\/[^:/]*:).*@/g, '$1***@').replace(/(password=)\S+/gi, '$1***');

function exitWithError(error: unknown): never {
  // Commander also throws after it has printed the help or the version.
  if (error instanceof CommanderError && error.exitCode === 0) process.exit(0);
  const oneLine = (error as Error).message.replace(/^error: /, '').replace(/\p{Cc}+/gu, ' ');
  console.error(`arbitro-server: ${hidePasswords(oneLine)}`);
  const isBadUsage = error instanceof CommanderError || error instanceof IoError;
  process.exit(isBadUsage ? EXIT_BAD_USAGE : EXIT_FAILURE);
}

async function main(): Promise<void> {
  const config = readConfig(process.argv.slice(2), { version: ARBITRO_VERSION, folder: __dirname });
  const { url, stop } = await startServer(createContainer(config));
  for (const signal of ['SIGTERM', 'SIGINT']) {
    // We use `on` and not `once`, because under `npm start` a Ctrl-C arrives twice: from the
    // terminal, and again from npm.
    process.on(signal, () => void stop().then(() => process.exit(0), exitWithError));
  }
  console.log(`Listening on ${url}`);
}

// The server keeps running even if the program that reads its output has gone.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});
main().catch(exitWithError);
