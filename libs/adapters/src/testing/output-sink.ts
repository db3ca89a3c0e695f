import { describe, expect, it } from '@jest/globals';
import type { OutputSink } from '../output-sink.js';

/** A new sink, and a way to see what has reached its destination. */
export interface SinkUnderTest {
  readonly sink: OutputSink;
  written(): string | Promise<string>;
}

/** The contract of both domains' OutputSink, as a Jest suite. */
export function describeOutputSink(
  name: string,
  create: () => SinkUnderTest | Promise<SinkUnderTest>,
): void {
  describe(`${name} is an OutputSink`, () => {
    it('has delivered each text, unchanged, when its write resolves', async () => {
      const tested = await create();
      let expected = '';
      for (const text of [' QUASI\n', '', '\n', '# Zoë 🃏 wins\n', 'x'.repeat(300_000)]) {
        await tested.sink.write(text);
        expected += text;
        expect(await tested.written()).toBe(expected);
      }
    });

    it('keeps the order of writes that do not wait for each other', async () => {
      const tested = await create();
      const lines = Array.from({ length: 50 }, (_, i) => `${i}\n`);
      await Promise.all(lines.map((line) => tested.sink.write(line)));
      expect(await tested.written()).toBe(lines.join(''));
    });
  });
}
