export { Ports, UseCases, type RefereeLog } from './identifiers.js';
