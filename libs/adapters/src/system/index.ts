export { systemServices } from './room-services.js';
