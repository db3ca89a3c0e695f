import { UseCases } from '@arbitro/adapters/inversify';
import { MemoryLogReader } from '@arbitro/adapters/memory';
import type { LogOptions, LogReader, OutputSink, Uno } from '@arbitro/domain-uno';
import { inject, injectable } from 'inversify';
import { PassThrough, type Readable, type Writable } from 'node:stream';
import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import { Api } from '../identifiers.js';

// A transcript is made on the main thread. These two wrappers let other requests run after each
// chunk.
const yieldingReader = (reader: LogReader): LogReader => ({
  async *read() {
    for await (const chunk of reader.read()) {
      await yieldToEventLoop();
      yield chunk;
    }
  },
});

const yieldingSink = (sink: OutputSink): OutputSink => ({
  async write(text) {
    await sink.write(text);
    await yieldToEventLoop();
  },
});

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
