import { ContainerModule } from 'inversify';
import { Api } from '../identifiers.js';
import { LogRoutes } from './log-routes.js';
import { transcriptStream, TranscriptOf } from './transcript-stream.js';

export const unoFeature = (): ContainerModule =>
  new ContainerModule(({ bind }) => {
    bind(TranscriptOf).toConstantValue(transcriptStream);
    bind(Api.Routes).to(LogRoutes);
  });
