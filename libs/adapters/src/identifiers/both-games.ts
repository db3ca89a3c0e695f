import { CAPOCCIONE_PORTS, CAPOCCIONE_USE_CASES } from './capoccione.js';
import { UNO_PORTS, UNO_USE_CASES } from './uno.js';

/** A symbol for each port, for any container. `Ports` in `/inversify` holds the same symbols. */
export const Ports: typeof CAPOCCIONE_PORTS & typeof UNO_PORTS = {
  ...CAPOCCIONE_PORTS,
  ...UNO_PORTS,
};

/**
 * A symbol for each use case, for any container. `UseCases` in `/inversify` holds the same symbols.
 */
export const UseCases: typeof CAPOCCIONE_USE_CASES & typeof UNO_USE_CASES = {
  ...CAPOCCIONE_USE_CASES,
  ...UNO_USE_CASES,
};
