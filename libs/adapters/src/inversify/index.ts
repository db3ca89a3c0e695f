export type { RefereeLog } from '../identifiers/index.js';
export { Ports, UseCases } from './identifiers.js';
export {
  capoccioneModule,
  consoleModule,
  memoryModule,
  roomsModule,
  unoModule,
  type MemoryContents,
} from './modules.js';
