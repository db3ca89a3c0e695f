export type { Identifier } from './identifier.js';
export { Ports, UseCases } from './identifiers.js';
export type { RefereeLog } from './uno.js';
