export { DailySequenceSource } from './daily-sequence-source.js';
export { secureRandom, seededRandom } from './random.js';
export { RandomSequenceSource } from './sequence-source.js';
