export type { Identifier } from './identifier.js';
export { Ports, UseCases } from './both-games.js';
export type { RefereeLog } from './uno.js';
