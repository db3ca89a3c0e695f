// Everything that only `uno arena` needs. The build makes a separate bundle from this file, and
// that bundle is loaded on first use.
import { ModuleBot, ProcessBot, type BotOptions } from '@arbitro/adapters/arena';
import { IoError } from '@arbitro/adapters/text';
import { RuleError } from '@arbitro/domain-uno';
import { existsSync } from 'node:fs';

export { runArena } from '@arbitro/domain-uno/arena';
export { ARENA_FORMATS } from './arena-report.js';
export { describeBadInput } from './describe-bad-input.js';
export { forceStopAfterSignal } from './forced-stop.js';
export { Interruption } from './interruption.js';

/** `bot.js` is a module. `node bot.js` is a command line, unless a file has exactly that name. */
const isModule = (text: string): boolean =>
  /\.[cm]?[jt]s$/i.test(text) && (!/\s/.test(text) || existsSync(text));

export const createBot = (text: string, options: BotOptions): ModuleBot | ProcessBot =>
  isModule(text)
    ? new ModuleBot(text, options)
    : new ProcessBot(text, { ...options, rejectEarlyExit: true });

/**
 * The arena's bundle has its own copies of these error classes, so `instanceof` in the main bundle
 * would not recognise their errors. The check has to be made here.
 */
export const isBadInput = (error: unknown): error is Error =>
  error instanceof IoError || error instanceof RuleError;
