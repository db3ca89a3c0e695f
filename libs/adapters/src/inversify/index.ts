export { Ports, UseCases, type RefereeLog } from './identifiers.js';
export {
  capoccioneModule,
  consoleModule,
  memoryModule,
  unoModule,
  type MemoryContents,
} from './modules.js';
