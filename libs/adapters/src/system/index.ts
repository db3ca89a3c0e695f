export { systemServices } from './services.js';
