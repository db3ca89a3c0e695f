import type { FastifyReply } from 'fastify';
import { inject, injectable } from 'inversify';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import PQueue from 'p-queue';
import workerpool, { type Pool } from 'workerpool';
import type { Config } from '../config.js';
import { Api } from '../identifiers.js';
import type { Limits } from './limits.js';
import { busy } from './problems.js';

// One core is left to the event loop, and each thread has a heap of its own.
const THREADS = Math.min(Math.max(availableParallelism() - 1, 1), 2);

type JobsOf<Jobs> = { [Name in keyof Jobs]: (...args: never[]) => unknown };

/**
 * Threads with a bounded queue, which start when first needed. Each group of routes gets its own,
 * so that a flood of logs delays no hint.
 */
@injectable('Transient')
export class Workers<Jobs extends JobsOf<Jobs>> {
  private readonly pool: Pool;
  /** The pool's own queue would keep a dropped job, with its log, until a thread came free. */
  private readonly queue = new PQueue({ concurrency: THREADS });

  constructor(
    @inject(Api.Config) config: Config,
    @inject(Api.Limits) private readonly limits: Limits,
  ) {
    this.pool = workerpool.pool(join(config.folder, 'worker.cjs'), {
      workerType: 'thread',
      maxWorkers: THREADS,
      // Left alone, each young generation grows to 48 MB.
      workerThreadOpts: { resourceLimits: { maxYoungGenerationSizeMb: 8 } },
    });
  }

  /** Runs a job for an answer. It is dropped if the client goes while it waits. */
  async run<Name extends keyof Jobs & string>(
    { raw: response }: FastifyReply,
    name: Name,
    ...args: Parameters<Jobs[Name]>
  ): Promise<Awaited<ReturnType<Jobs[Name]>>> {
    if (response.destroyed) throw busy('the client has gone');
    if (this.queue.size >= this.limits.waitingJobs) throw busy('too much work is waiting');
    // Jobs ahead have earlier deadlines, so the wait needs no timer of its own.
    const deadline = performance.now() + this.limits.jobMs;
    const wait = new AbortController();
    const drop = (): void => wait.abort(busy('the client has gone'));
    response.once('close', drop);
    const work = async (): Promise<Awaited<ReturnType<Jobs[Name]>>> => {
      // Stopping a job ends its thread, and with it all that the coach has worked out.
      response.off('close', drop);
      return this.pool.exec(name, args).timeout(Math.max(deadline - performance.now(), 1));
    };
    try {
      return await this.queue.add(work, { signal: wait.signal });
    } catch (error) {
      throw error instanceof workerpool.Promise.TimeoutError
        ? busy('the work took too long')
        : error;
    }
  }

  async close(): Promise<void> {
    await this.pool.terminate(true);
  }
}
