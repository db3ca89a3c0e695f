import { UseCases } from '@arbitro/adapters/inversify';
import { MemoryLogReader } from '@arbitro/adapters/memory';
import type { LogOptions, Report, Uno } from '@arbitro/domain-uno';
import type { FastifyReply } from 'fastify';
import { inject, injectable } from 'inversify';
import type { Config } from '../config.js';
import { Workers } from '../http/workers.js';
import { Api } from '../identifiers.js';
import type { LOG_JOBS } from './jobs.js';
import { yieldingReader } from './yielding.js';

/**
 * Checks an uploaded log without holding up other requests.
 *
 * This normally happens in a worker thread, which builds its own `Uno` from the configuration. If
 * `UseCases.Uno` has been rebound, no thread can build that object, and functions cannot be sent to
 * a thread. The log is then checked on the main thread, a chunk at a time.
 */
@injectable()
export class LogChecker {
  constructor(
    @inject(UseCases.Uno) private readonly uno: Uno,
    @inject(Api.ConfiguredUno) private readonly configuredUno: Uno,
    @inject(Api.Config) private readonly config: Config,
    @inject(Workers) private readonly workers: Workers<typeof LOG_JOBS>,
  ) {}

  check(reply: FastifyReply, log: Uint8Array, options: LogOptions): Promise<Report> {
    if (this.uno === this.configuredUno)
      return this.workers.run(reply, 'checkLog', log, options, this.config.rulesFrom);
    return this.uno.checkLog(yieldingReader(new MemoryLogReader(log)), options);
  }

  close(): Promise<void> {
    return this.workers.close();
  }
}
