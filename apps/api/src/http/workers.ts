import type { FastifyReply } from 'fastify';
import { inject, injectable } from 'inversify';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import PQueue from 'p-queue';
import workerpool, { type Pool } from 'workerpool';
import type { Config } from '../config.js';
import { Api } from '../identifiers.js';
import type { Limits } from './limits.js';
import { serverBusy } from './problem.js';

/** Each thread has a heap of its own, so we use few of them. */
const MAX_THREADS = 2;

/** One core is left for the event loop. */
const SPARE_CORES = Math.max(availableParallelism() - 1, 1);

const THREAD_COUNT = Math.min(SPARE_CORES, MAX_THREADS);

/** An object whose properties are all functions, such as `COACH_JOBS`. */
type JobTable<Jobs> = { [Name in keyof Jobs]: (...args: never[]) => unknown };

/**
 * A pool of worker threads with a bounded queue. The threads start when they are first needed, and
 * run bin/worker.ts. Each place that injects this class gets its own pool, so that one kind of job
 * cannot delay another.
 */
@injectable('Transient')
export class Workers<Jobs extends JobTable<Jobs>> {
  private readonly pool: Pool;
  /**
   * Jobs wait here and not in the pool. The pool's own queue would keep a cancelled job in memory,
   * with its whole log, until a thread became free.
   */
  private readonly queue = new PQueue({ concurrency: THREAD_COUNT });

  constructor(
    @inject(Api.Config) config: Config,
    @inject(Api.Limits) private readonly limits: Limits,
  ) {
    this.pool = workerpool.pool(join(config.folder, 'worker.cjs'), {
      workerType: 'thread',
      maxWorkers: THREAD_COUNT,
      // Without this limit, the part of each thread's heap for new objects grows to 48 MB.
      workerThreadOpts: { resourceLimits: { maxYoungGenerationSizeMb: 8 } },
    });
  }

  /**
   * Runs a job for a request. If the client disconnects while the job is waiting, the job is
   * cancelled.
   */
  async run<Name extends keyof Jobs & string>(
    { raw: response }: FastifyReply,
    jobName: Name,
    ...args: Parameters<Jobs[Name]>
  ): Promise<Awaited<ReturnType<Jobs[Name]>>> {
    if (response.destroyed) throw serverBusy('the client has gone');
    if (this.queue.size >= this.limits.waitingJobs) throw serverBusy('too much work is waiting');

    // Waiting needs no timer: the jobs ahead of this one have earlier deadlines, so they end in
    // time.
    const deadline = performance.now() + this.limits.jobTimeoutMs;
    const cancellation = new AbortController();
    const cancel = (): void => cancellation.abort(serverBusy('the client has gone'));
    response.once('close', cancel);

    const start = (): Promise<unknown> => {
      // A job that has started is not cancelled. That would end its thread, and lose the coach's
      // cache.
      response.off('close', cancel);
      return this.runInThread(jobName, args, deadline);
    };
    const result = await this.queue.add(start, { signal: cancellation.signal });
    return result as Awaited<ReturnType<Jobs[Name]>>;
  }

  /** Ends the threads, without waiting for their jobs. */
  async close(): Promise<void> {
    const force = true;
    await this.pool.terminate(force);
  }

  private async runInThread(jobName: string, args: unknown[], deadline: number): Promise<unknown> {
    const timeoutMs = Math.max(deadline - performance.now(), 1);
    try {
      return await this.pool.exec(jobName, args).timeout(timeoutMs);
    } catch (error) {
      if (error instanceof workerpool.Promise.TimeoutError)
        throw serverBusy('the work took too long');
      throw error;
    }
  }
}
