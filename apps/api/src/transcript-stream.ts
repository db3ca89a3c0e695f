import { ConsoleOutputSink } from '@arbitro/adapters/console';
import { MemoryLogReader } from '@arbitro/adapters/memory';
import { refereeLog, type RuleSet } from '@arbitro/domain-uno';
import { PassThrough, type Readable } from 'node:stream';
import { setImmediate as letOthersRun } from 'node:timers/promises';

/**
 * A transcript, made as fast as the client reads it: with long names it can be a thousand times
 * the size of its log. Other requests get a turn after every chunk read or written.
 */
export function transcriptStream(log: Uint8Array, rules: RuleSet): Readable {
  const stream = new PassThrough();
  const sink = new ConsoleOutputSink(stream);

  async function* read(): AsyncGenerator<string> {
    for await (const chunk of new MemoryLogReader(log).read()) yield await letOthersRun(chunk);
  }
  const write = (text: string): Promise<void> => sink.write(text).then(letOthersRun);

  refereeLog({ read }, { write }, { rules }).then(
    () => stream.end(),
    (error: Error) => stream.destroy(error),
  );
  return stream;
}
