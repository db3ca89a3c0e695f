export type { Forfeit } from './entrants.js';
export type { ArenaView, BotAnswer, Contestant } from './ports.js';
export type { ArenaReport, BotScore } from './report.js';
export { runArena, type ArenaOptions } from './run-arena.js';
