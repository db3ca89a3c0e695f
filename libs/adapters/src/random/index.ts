export { seededRandom } from './random.js';
export { RandomSequenceSource } from './sequence-source.js';
