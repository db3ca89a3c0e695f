import { ConsoleOutputSink } from '@arbitro/adapters/console';
import { MemoryLogReader } from '@arbitro/adapters/memory';
import { refereeLog, type LogOptions } from '@arbitro/domain-uno';
import type { ServiceIdentifier } from 'inversify';
import { PassThrough, type Readable } from 'node:stream';
import { setImmediate as letOthersRun } from 'node:timers/promises';

export type TranscriptOf = typeof transcriptStream;
export const TranscriptOf = Symbol('TranscriptOf') as ServiceIdentifier<TranscriptOf>;

/**
 * A transcript, made as fast as the client reads it: with long names it can be a thousand times
 * the size of its log. Other requests get a turn after every chunk read or written.
 */
export function transcriptStream(log: Uint8Array, options: LogOptions): Readable {
  const stream = new PassThrough();
  const sink = new ConsoleOutputSink(stream);

  async function* read(): AsyncGenerator<string> {
    for await (const chunk of new MemoryLogReader(log).read()) yield await letOthersRun(chunk);
  }
  const write = (text: string): Promise<void> => sink.write(text).then(letOthersRun);

  refereeLog({ read }, { write }, options).then(
    () => stream.end(),
    (error: Error) => stream.destroy(error),
  );
  return stream;
}
