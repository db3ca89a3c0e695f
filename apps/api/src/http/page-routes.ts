import staticFiles from '@fastify/static';
import { inject, injectable } from 'inversify';
import { join } from 'node:path';
import type { Config } from '../config.js';
import { Api } from '../identifiers.js';
import type { App, Routes } from './app.js';

/** Serves the web page, which the build puts in a folder next to the server's own. */
@injectable()
export class PageRoutes implements Routes {
  constructor(@inject(Api.Config) private readonly config: Config) {}

  async register(app: App): Promise<void> {
    await app.register(staticFiles, {
      root: join(this.config.folder, '../web'),
      wildcard: false,
      suppressWarning: true,
    });
  }
}
