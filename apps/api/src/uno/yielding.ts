// These two wrappers are for work on the main thread. They let other requests run after each chunk.
import type { LogReader, OutputSink } from '@arbitro/domain-uno';
import { setImmediate as yieldToEventLoop } from 'node:timers/promises';

export const yieldingReader = (reader: LogReader): LogReader => ({
  async *read() {
    for await (const chunk of reader.read()) {
      await yieldToEventLoop();
      yield chunk;
    }
  },
});

export const yieldingSink = (sink: OutputSink): OutputSink => ({
  async write(text) {
    await sink.write(text);
    await yieldToEventLoop();
  },
});
