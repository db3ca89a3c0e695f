export type { ArenaView, BotAnswer, Contestant, Forfeit } from './contestant.js';
export { runArena, type ArenaOptions } from './run-arena.js';
export type { ArenaReport, BotScore } from './standings.js';
