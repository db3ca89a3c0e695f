import { Ports } from '@arbitro/adapters/inversify';
import { MemorySequenceSource } from '@arbitro/adapters/memory';
import { DailySequenceSource, RandomSequenceSource } from '@arbitro/adapters/random';
import type { SequenceSource } from '@arbitro/domain-capoccione';
import { ContainerModule } from 'inversify';
import { Api } from '../identifiers.js';
import { CoachRoutes } from './coach-routes.js';
import { MastroOf } from './mastro.js';
import { CapoccioneRoutes } from './routes.js';

function createMastroOf(defaultMastro: SequenceSource): MastroOf {
  return ({ secret, daily }) => {
    if (daily !== undefined) return new DailySequenceSource(daily);
    if (secret !== undefined) return new MemorySequenceSource(secret);
    return defaultMastro;
  };
}

/** Binds Capoccione's routes, and the sources of their secrets. */
export const capoccioneApiModule = (): ContainerModule =>
  new ContainerModule(({ bind }) => {
    bind(Ports.SequenceSource).toConstantValue(new RandomSequenceSource());
    bind(MastroOf).toResolvedValue(createMastroOf, [Ports.SequenceSource]);
    bind(Api.Routes).to(CapoccioneRoutes);
    bind(Api.Routes).to(CoachRoutes);
  });
