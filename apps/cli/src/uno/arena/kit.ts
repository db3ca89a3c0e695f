// All that only the arena needs. The build makes it a file of its own, read when first used.
import { ModuleBot, ProcessBot, type BotOptions } from '@arbitro/adapters/arena';
import { IoError } from '@arbitro/adapters/text';
import { RuleError } from '@arbitro/domain-uno';
import { existsSync } from 'node:fs';

export { runArena } from '@arbitro/domain-uno/arena';
export { FORMATS } from './formats.js';

/** `bot.js` is a module, and `node bot.js` a command line, unless a file has that very name. */
const isModule = (text: string): boolean =>
  /\.[cm]?[jt]s$/i.test(text) && (!/\s/.test(text) || existsSync(text));

export const botOf = (text: string, options: BotOptions): ModuleBot | ProcessBot =>
  isModule(text) ? new ModuleBot(text, options) : new ProcessBot(text, options);

/** The arena's file has its own copy of each class, which the runner would not know. */
export const isBadInput = (error: unknown): error is Error =>
  error instanceof IoError || error instanceof RuleError;
