import { Capoccione, type GameStore } from '@arbitro/domain-capoccione';
import type { ContainerModule } from 'inversify';
import { CAPOCCIONE_PORTS, CAPOCCIONE_USE_CASES } from '../identifiers/capoccione.js';
import { newModule, type Typed } from '../inversify/wiring.js';

/** A typed identifier for each of Capoccione's ports. Rebind one to swap its adapter. */
export const Ports: Typed<typeof CAPOCCIONE_PORTS> = CAPOCCIONE_PORTS;

/** A typed identifier for Capoccione's use cases. */
export const UseCases: Typed<typeof CAPOCCIONE_USE_CASES> = CAPOCCIONE_USE_CASES;

/** Binds `UseCases.Capoccione`, with unguessable game ids. It needs `Ports.GameStore`. */
export const capoccioneModule = (): ContainerModule =>
  newModule(({ bind }) => {
    bind(UseCases.Capoccione).toResolvedValue(
      (store: GameStore) => new Capoccione(store, () => crypto.randomUUID()),
      [Ports.GameStore],
    );
  });
