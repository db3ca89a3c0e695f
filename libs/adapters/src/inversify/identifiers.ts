import { Ports as PORTS, UseCases as USE_CASES } from '../identifiers/both-games.js';
import type { ForInversify } from './for-inversify.js';

/** A typed identifier for each port. Rebind one to swap its adapter. */
export const Ports: ForInversify<typeof PORTS> = PORTS;

/** A typed identifier for each use case of both games. */
export const UseCases: ForInversify<typeof USE_CASES> = USE_CASES;
