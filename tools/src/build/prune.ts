// The task tools:prune. Nx runs it before any compile task, even one that comes from the cache.
import { removeStaleOutputs } from './stale-outputs.js';

removeStaleOutputs(process.cwd());
