import files from '@fastify/static';
import { inject, injectable } from 'inversify';
import { join } from 'node:path';
import type { App, Routes } from './app.js';
import type { Config } from '../config.js';
import { Api } from '../identifiers.js';

/** The web page, which is built into a folder beside the server's. */
@injectable()
export class PageRoutes implements Routes {
  constructor(@inject(Api.Config) private readonly config: Config) {}

  async register(app: App): Promise<void> {
    await app.register(files, {
      root: join(this.config.folder, '../web'),
      wildcard: false,
      suppressWarning: true,
    });
  }
}
