import { Ports, UseCases } from '@arbitro/adapters/inversify';
import { MemorySequenceSource } from '@arbitro/adapters/memory';
import { DailySequenceSource, RandomSequenceSource } from '@arbitro/adapters/random';
import { Capoccione, type GameStore, type SequenceSource } from '@arbitro/domain-capoccione';
import { ContainerModule } from 'inversify';
import { Api } from '../identifiers.js';
import { MastroOf } from './mastro.js';
import { CapoccioneRoutes } from './routes.js';

/** Each answer holds the whole game, so an allenamento needs an end here. */
const MAX_BETS = 1000;

export const capoccioneFeature = (): ContainerModule =>
  new ContainerModule(({ bind }) => {
    bind(Ports.SequenceSource).toConstantValue(new RandomSequenceSource());
    bind(MastroOf).toResolvedValue(
      (computer: SequenceSource): MastroOf =>
        ({ secret, daily }) => {
          if (daily !== undefined) return new DailySequenceSource(daily);
          return secret === undefined ? computer : new MemorySequenceSource(secret);
        },
      [Ports.SequenceSource],
    );
    bind(UseCases.Capoccione).toResolvedValue(
      (store: GameStore, newId: () => string) =>
        new Capoccione(store, newId, { maxBets: MAX_BETS }),
      [Ports.GameStore, Api.NewId],
    );
    bind(Api.Routes).to(CapoccioneRoutes);
  });
