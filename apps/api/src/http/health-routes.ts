import { inject, injectable, optional } from 'inversify';
import { Type } from 'typebox';
import type { App, Routes } from './app.js';
import type { Database } from '../database.js';
import { Api } from '../identifiers.js';
import { problems } from './problem-schema.js';

const Ok = Type.Object({ status: Type.Literal('ok') }, { description: 'All is well' });

@injectable()
export class HealthRoutes implements Routes {
  private checking: Promise<void> | undefined;

  constructor(@inject(Api.Database) @optional() private readonly database?: Database) {}

  register(app: App): void {
    // A probe that met the rate limit would get a healthy server restarted.
    const config = { rateLimit: false as const };
    const tags = ['Health'];

    app.get(
      '/healthz',
      {
        config,
        schema: {
          tags,
          operationId: 'health',
          summary: 'Is the server up?',
          response: { 200: Ok },
        },
      },
      () => ({ status: 'ok' as const }),
    );

    app.get(
      '/readyz',
      {
        config,
        schema: {
          tags,
          operationId: 'readiness',
          summary: 'Can its database be read and written?',
          response: { 200: Ok, ...problems() },
        },
      },
      async () => {
        // Probes that come together share one check, which writes to the disk.
        await (this.checking ??= this.database?.check().finally(() => (this.checking = undefined)));
        return { status: 'ok' as const };
      },
    );
  }
}
