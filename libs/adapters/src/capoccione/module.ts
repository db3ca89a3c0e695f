import { Capoccione, type CapoccioneOptions, type GameStore } from '@arbitro/domain-capoccione';
import type { ContainerModule } from 'inversify';
import { CAPOCCIONE_PORTS, CAPOCCIONE_USE_CASES } from '../identifiers/capoccione.js';
import { createModule } from '../inversify/create-module.js';
import type { ForInversify } from '../inversify/for-inversify.js';

/** A typed identifier for each of Capoccione's ports. Rebind one to swap its adapter. */
export const Ports: ForInversify<typeof CAPOCCIONE_PORTS> = CAPOCCIONE_PORTS;

/** A typed identifier for Capoccione's use cases. */
export const UseCases: ForInversify<typeof CAPOCCIONE_USE_CASES> = CAPOCCIONE_USE_CASES;

interface CapoccioneModuleOptions extends CapoccioneOptions {
  /** Makes the id of a new game. The default is a random UUID, which nobody can guess. */
  readonly newId?: () => string;
}

/** Binds `UseCases.Capoccione`, which needs `Ports.GameStore`. */
export const capoccioneModule = (options: CapoccioneModuleOptions = {}): ContainerModule =>
  createModule(({ bind }) => {
    const { newId = () => crypto.randomUUID(), ...useCaseOptions } = options;
    bind(UseCases.Capoccione).toResolvedValue(
      (store: GameStore) => new Capoccione(store, newId, useCaseOptions),
      [Ports.GameStore],
    );
  });
