import { refereeLog } from '@arbitro/domain-uno';
import fc from 'fast-check';
import { ConsoleLogReader } from '../console/index.js';
import { MemoryOutputSink } from '../memory/index.js';
import { decodeChunks, decodeText } from './index.js';

const TEXT = 'Zoë\r\nŠime’s œuf\n';
const WINDOWS = Buffer.from('Zo\xeb\r\n\x8aime\x92s \x9cuf\n', 'latin1');

it.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a BOM', Buffer.from(`\ufeff${TEXT}`)],
  ['UTF-16LE', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
  ['UTF-16BE', Buffer.from(`\ufeff${TEXT}`, 'utf16le').swap16()],
  ['Windows-1252', WINDOWS],
  [
    'UTF-8 with a line of Windows-1252',
    Buffer.concat([Buffer.from('Zoë\r\n'), WINDOWS.subarray(5)]),
  ],
])('decodes %s', (_, bytes) => expect(decodeText(bytes)).toBe(TEXT));

it('keeps a replacement character that is really there', () => {
  expect(decodeText(Buffer.from('a\ufffd'))).toBe('a\ufffd');
});

it('does not hold back an endless line', async () => {
  let chunks = 0;
  function* endless() {
    for (; ; chunks++) yield Buffer.from('é'.repeat(5000));
  }
  expect((await decodeChunks(endless()).next()).value.length).toBeGreaterThan(10_000);
  expect(chunks).toBe(4);
});

describe('for any bytes', () => {
  const scraps = [
    '\xef\xbb\xbf',
    '\xff\xfe',
    '\xfe\xff',
    '\xc3\xab',
    '\xeb',
    '\xf0\x9f\x83\x8f',
    '\r',
    '\n',
    '\0',
    'draw A',
    ' ',
  ];
  const piece = fc.oneof(
    fc
      .constantFrom('2 players\nA\nB\n7 red\n', ...scraps)
      .map((text) => Buffer.from(text, 'latin1')),
    fc.uint8Array({ maxLength: 3 }),
  );
  const anyBytes = fc.array(piece, { maxLength: 12 }).map((pieces) => Buffer.concat(pieces));

  async function referee(chunks) {
    const output = new MemoryOutputSink();
    const error = await refereeLog(new ConsoleLogReader(chunks), output);
    return { transcript: output.text, error };
  }

  it('any split into chunks gives the same text and the same verdict', async () => {
    await fc.assert(
      fc.asyncProperty(anyBytes, fc.array(fc.nat(30)), async (bytes, cuts) => {
        const ends = [0, ...cuts.sort((a, b) => a - b), bytes.length];
        const chunks = ends.slice(1).map((end, i) => bytes.subarray(ends[i], end));
        let text = '';
        for await (const chunk of decodeChunks(chunks)) text += chunk;
        expect(text).toBe(decodeText(bytes));
        expect(await referee(chunks)).toEqual(await referee([bytes]));
      }),
      { numRuns: runs(1000) },
    );
  });

  it('there is a transcript or a clear error', async () => {
    await fc.assert(
      fc.asyncProperty(anyBytes, async (bytes) => {
        const { transcript, error } = await referee([bytes]);
        if (error)
          expect(`${error.line}: ${error.message}`).toMatch(
            /^[1-9]\d*: found \P{Cc}+, expected \P{Cc}+$/u,
          );
        else expect(transcript).toMatch(/ to play\n$/);
      }),
      { numRuns: runs(1000) },
    );
  });
});
