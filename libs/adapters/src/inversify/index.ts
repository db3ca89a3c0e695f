export { capoccioneModule } from '../capoccione/module.js';
export type { RefereeLog } from '../identifiers/index.js';
export { roomsModule, unoModule } from '../uno/modules.js';
export { Ports, UseCases } from './identifiers.js';
export { consoleModule, memoryModule, type MemoryContents } from './port-modules.js';
