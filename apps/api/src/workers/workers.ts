import { inject, injectable } from 'inversify';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import workerpool, { type Pool } from 'workerpool';
import type { Config } from '../config.js';
import { Api } from '../identifiers.js';
import { Problem } from '../problems.js';
import type { JOBS } from './jobs.js';

type Jobs = typeof JOBS;

const MAX_WAITING = 64;

/** A pool of threads with a bounded queue. Threads start when first needed. */
@injectable()
export class Workers {
  private readonly pool: Pool;

  constructor(@inject(Api.Config) config: Config) {
    // One core is left to the event loop, and each thread keeps a solver's memo.
    const maxWorkers = Math.min(Math.max(availableParallelism() - 1, 1), 4);
    this.pool = workerpool.pool(join(config.folder, 'worker.cjs'), {
      workerType: 'thread',
      maxWorkers,
    });
  }

  async run<Name extends keyof Jobs>(
    name: Name,
    ...args: Parameters<Jobs[Name]>
  ): Promise<Awaited<ReturnType<Jobs[Name]>>> {
    if (this.pool.stats().pendingTasks >= MAX_WAITING) {
      throw new Problem(503, 'busy', 'too much work is waiting; try again shortly');
    }
    return await this.pool.exec(name, args);
  }

  async close(): Promise<void> {
    await this.pool.terminate(true);
  }
}
