export type { Forfeit } from './bot-driver.js';
export type { ArenaView, BotAnswer, Contestant } from './contestant.js';
export type { ArenaReport, BotScore } from './standings.js';
export { runArena, type ArenaOptions } from './run-arena.js';
