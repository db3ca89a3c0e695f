import { inject, injectable, optional } from 'inversify';
import { Type } from 'typebox';
import type { DatabaseMaintenance } from '../database-maintenance.js';
import { Api } from '../identifiers.js';
import type { App, Routes } from './app.js';
import { errorResponses } from './problem-schema.js';

const Ok = Type.Object({ status: Type.Literal('ok') }, { description: 'All is well' });

@injectable()
export class HealthRoutes implements Routes {
  private checkInProgress: Promise<void> | undefined;

  constructor(
    @inject(Api.DatabaseMaintenance) @optional() private readonly database?: DatabaseMaintenance,
  ) {}

  register(app: App): void {
    // If a health probe hit the rate limit, a healthy server would be restarted.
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
          response: { 200: Ok, ...errorResponses() },
        },
      },
      async () => {
        await this.checkDatabase();
        return { status: 'ok' as const };
      },
    );
  }

  /** Probes that arrive together share one check, because each check writes to the disk. */
  private async checkDatabase(): Promise<void> {
    this.checkInProgress ??= this.database?.check().finally(() => {
      this.checkInProgress = undefined;
    });
    await this.checkInProgress;
  }
}
