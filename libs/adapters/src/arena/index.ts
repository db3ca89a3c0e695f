export { FunctionBot, type AsyncBot } from './function-bot.js';
export { ModuleBot } from './module-bot.js';
export { ProcessBot } from './process-bot.js';
export type { BotOptions } from './time-limit.js';
