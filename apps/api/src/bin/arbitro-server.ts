#!/usr/bin/env node
import { IoError } from '@arbitro/adapters/text';
import { CommanderError } from 'commander';
import { readConfig } from '../config.js';
import { createContainer, startServer } from '../container.js';

/** The bundler fills this in from the root package.json. */
declare const ARBITRO_VERSION: string;

/** A mistyped option is quoted back, and may be a database URL. */
const withoutPasswords = (text: string): string =>
  text.replace(/(:\/\/[^:/]*:).*@/g, '$1***@').replace(/(password=)\S+/gi, '$1***');

function fail(error: unknown): never {
  if (error instanceof CommanderError && error.exitCode === 0) process.exit(0);
  const cause = (error as Error).message.replace(/^error: /, '').replace(/\p{Cc}+/gu, ' ');
  console.error(`arbitro-server: ${withoutPasswords(cause)}`);
  process.exit(error instanceof CommanderError || error instanceof IoError ? 2 : 1);
}

async function main(): Promise<void> {
  const config = readConfig(process.argv.slice(2), { version: ARBITRO_VERSION, folder: __dirname });
  const { url, stop } = await startServer(createContainer(config));
  for (const signal of ['SIGTERM', 'SIGINT']) {
    // `on`, since `npm start` passes on a Ctrl-C that the terminal has already delivered.
    process.on(signal, () => void stop().then(() => process.exit(0), fail));
  }
  console.log(`Listening on ${url}`);
}

// Losing whoever reads the logs is no reason to stop serving.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});
main().catch(fail);
