import type { LogReader } from '@arbitro/domain-uno';
import { describe, expect, it } from '@jest/globals';

/** The contract of LogReader, as a Jest suite. `create` gives a reader of that text. */
export function describeLogReader(
  name: string,
  create: (text: string) => LogReader | Promise<LogReader>,
): void {
  const chunksOf = async (text: string): Promise<string[]> => {
    const chunks: string[] = [];
    for await (const chunk of (await create(text)).read()) chunks.push(chunk);
    return chunks;
  };

  describe(`${name} is a LogReader`, () => {
    it.each([
      ['an empty log', ''],
      ['a log without a last line end', '2 players\nAlice\nBob\n7 red'],
      ['line ends as they are', 'a\r\nb\rc\n\n'],
      ['names in any script, wherever a chunk ends', 'Zoë 李雷 🃏\n'.repeat(20_000)],
    ])('gives %s', async (_, text) => {
      expect((await chunksOf(text)).join('')).toBe(text);
    });

    it('gives a huge line in several chunks', async () => {
      const chunks = await chunksOf('x'.repeat(4_000_000));
      expect(chunks.join('')).toHaveLength(4_000_000);
      expect(chunks.filter((chunk) => chunk.length > 1 << 20)).toHaveLength(0);
    });

    it('can be left before its end', async () => {
      const chunks = (await create('draw Bob\n'.repeat(50_000))).read()[Symbol.asyncIterator]();
      expect((await chunks.next()).done).toBeFalsy();
      expect((await chunks.return?.())?.done ?? true).toBe(true);
    });
  });
}
