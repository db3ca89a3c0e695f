import { log, reader, referee, TWO } from '../../test/notation.js';
import { checkLog, refereeLog } from '../index.js';

it('keeps the transcript up to an unreadable line', async () => {
  expect(await referee(log(`${TWO} / 7 red / 5 pink Alice / draw Alice`))).toMatchObject({
    transcript: log(`${TWO} / 7 red / # Alice to play`),
    error: { line: 5 },
  });
});

it('reads no further while a write is under way', async () => {
  const events = [];
  async function* read() {
    for (const chunk of [log(TWO), '7 red\n']) {
      events.push('read');
      yield chunk;
    }
  }
  async function write() {
    await new Promise((resolve) => setTimeout(resolve));
    events.push('written');
  }
  await refereeLog({ read }, { write });
  expect(events).toEqual(['read', 'written', 'read', 'written']);
});

it('writes in pieces when one chunk makes a huge transcript', async () => {
  const sizes = [];
  const text = log(`2 players / ${'A'.repeat(9000)} / B / 7 red${' / draw B'.repeat(100)}`);
  await refereeLog(reader(text), { write: async (piece) => sizes.push(piece.length) });
  expect(Math.max(...sizes)).toBeLessThan(100_000);
});

it('refuses an endless line without reading on', async () => {
  let chunksRead = 0;
  async function* read() {
    while (true) {
      chunksRead++;
      yield 'x'.repeat(4000);
    }
  }
  expect(await refereeLog({ read }, { write: async () => {} })).toMatchObject({
    code: 'line-too-long',
  });
  // The third chunk takes the line over the limit of 10,000 characters.
  expect(chunksRead).toBe(3);
});

it('warns of titles only when a header follows', async () => {
  const lines = [];
  const onWarning = ({ line }) => lines.push(line);
  await referee(log('Shopping / Eggs'), { onWarning });
  await referee(log(`# note / Friday / ${TWO} / 7 red`), { onWarning });
  await checkLog(reader(log(`Friday / ${TWO} / 7 red`)), { onWarning });
  expect(lines).toEqual([2, 1]);
});

it('with askAgain, reports a mistyped header at once instead of taking it for a title', async () => {
  const messages = [];
  await referee('two players', { askAgain: ({ message }) => messages.push(message) });
  expect(messages).toEqual(['found "two players", expected a header such as "3 players"']);
});

it('with askAgain, skips each unreadable line and keeps all the others', async () => {
  const codes = [];
  const typed = [
    log(`hello / ${TWO} / 7 pink / 7 red`),
    'x'.repeat(10_001),
    'xx',
    'x\ndraw Alice\n',
  ];
  const result = await referee(typed, {
    echo: false,
    askAgain: ({ code }) => codes.push(code),
  });
  expect(codes).toEqual(['missing-header', 'unknown-colour', 'line-too-long']);
  expect(result).toEqual({
    transcript: log('# Alice to play / # Alice 8 cards left / # Bob to play'),
  });
});
