export { Ports, UseCases, type RefereeLog } from '../identifiers/index.js';
export {
  capoccioneModule,
  consoleModule,
  memoryModule,
  roomsModule,
  unoModule,
  type MemoryContents,
} from './modules.js';
