export { Ports, UseCases, type Identifier, type RefereeLog } from './identifiers.js';
