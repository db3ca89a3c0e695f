import { UseCases } from '@arbitro/adapters/inversify';
import { MemoryLogReader } from '@arbitro/adapters/memory';
import type { LogOptions, OutputSink, Uno } from '@arbitro/domain-uno';
import { inject, injectable } from 'inversify';
import { PassThrough, type Readable, type Writable } from 'node:stream';
import { Api } from '../identifiers.js';
import { yieldingReader, yieldingSink } from './yielding.js';

@injectable()
export class Transcripts {
  constructor(
    @inject(UseCases.Uno) private readonly uno: Uno,
    @inject(Api.OutputSinkFor) private readonly outputSinkFor: (body: Writable) => OutputSink,
  ) {}

  /**
   * Referees a log, only as fast as the client reads the transcript. The transcript is never held
   * in memory, because with long names it can be a thousand times the size of its log.
   */
  stream(log: Uint8Array, options: LogOptions): Readable {
    const responseBody = new PassThrough();
    const reader = yieldingReader(new MemoryLogReader(log));
    const sink = yieldingSink(this.outputSinkFor(responseBody));
    this.uno.refereeLog(reader, sink, options).then(
      () => responseBody.end(),
      (error: Error) => responseBody.destroy(error),
    );
    return responseBody;
  }
}
