import { UseCases } from '@arbitro/adapters/inversify';
import { MemoryLogReader } from '@arbitro/adapters/memory';
import type { LogOptions, OutputSink, Uno } from '@arbitro/domain-uno';
import { inject, injectable } from 'inversify';
import { PassThrough, type Readable, type Writable } from 'node:stream';
import { setImmediate as letOthersRun } from 'node:timers/promises';
import { Api } from '../identifiers.js';

@injectable()
export class Transcripts {
  constructor(
    @inject(UseCases.Uno) private readonly uno: Uno,
    @inject(Api.SinkFor) private readonly sinkFor: (answer: Writable) => OutputSink,
  ) {}

  /**
   * A transcript, made as fast as the client reads it: with long names it can be a thousand times
   * the size of its log. Other requests get a turn after every chunk read or written.
   */
  of(log: Uint8Array, options: LogOptions): Readable {
    const answer = new PassThrough();
    const sink = this.sinkFor(answer);

    async function* read(): AsyncGenerator<string> {
      for await (const chunk of new MemoryLogReader(log).read()) yield await letOthersRun(chunk);
    }
    const write = (text: string): Promise<void> => sink.write(text).then(letOthersRun);

    this.uno.refereeLog({ read }, { write }, options).then(
      () => answer.end(),
      (error: Error) => answer.destroy(error),
    );
    return answer;
  }
}
