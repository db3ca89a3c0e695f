import { log, reader, referee, THREE, TWO } from '../../test/notation.js';
import { checkLog, gradeTranscript, inferRules, refereeLog } from '../index.js';

describe('refereeLog', () => {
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
    const write = () => new Promise((resolve) => setTimeout(() => resolve(events.push('written'))));
    await refereeLog({ read }, { write });
    expect(events).toEqual(['read', 'written', 'read', 'written']);
  });

  it('writes in pieces when one chunk makes a huge transcript', async () => {
    const sizes = [];
    const text = log(`2 players / ${'A'.repeat(9000)} / B / 7 red${' / draw B'.repeat(100)}`);
    await refereeLog(reader(text), { write: async (piece) => void sizes.push(piece.length) });
    expect(Math.max(...sizes)).toBeLessThan(100_000);
  });

  it('refuses an endless line without reading on', async () => {
    let chunks = 0;
    async function* read() {
      for (; ; chunks++) yield 'x'.repeat(4000);
    }
    expect(await refereeLog({ read }, { write: async () => {} })).toMatchObject({
      code: 'line-too-long',
    });
    expect(chunks).toBe(2);
  });

  it('warns of titles only when a header follows', async () => {
    const lines = [];
    const onWarning = ({ line }) => void lines.push(line);
    await referee(log('Shopping / Eggs'), { onWarning });
    await referee(log(`# note / Friday / ${TWO} / 7 red`), { onWarning });
    await checkLog(reader(log(`Friday / ${TWO} / 7 red`)), { onWarning });
    expect(lines).toEqual([2, 1]);
  });

  it("does not offer a person's mistyped header as its own correction", async () => {
    const messages = [];
    await referee('two players', { askAgain: ({ message }) => void messages.push(message) });
    expect(messages).toEqual(['found "two players", expected a header such as "3 players"']);
  });

  it('asks a person again, and loses nothing', async () => {
    const codes = [];
    const typed = [
      log(`hello / ${TWO} / 7 pink / 7 red`),
      'x'.repeat(10_001),
      'xx',
      'x\ndraw Alice\n',
    ];
    const result = await referee(typed, {
      echo: false,
      askAgain: ({ code }) => void codes.push(code),
    });
    expect(codes).toEqual(['missing-header', 'unknown-colour', 'line-too-long']);
    expect(result).toEqual({
      transcript: log('# Alice to play / # Alice 8 cards left / # Bob to play'),
    });
  });
});

describe('checkLog', () => {
  it('reports the faults and the table', async () => {
    expect(await checkLog(reader(log(`${TWO} / 7 red / 5 red Alice / # hm / BLUE 2 bob`)))).toEqual(
      {
        status: 'faults',
        moves: 2,
        rounds: 1,
        scores: [
          { player: 'Alice', points: 0 },
          { player: 'Bob', points: 0 },
        ],
        matchWinner: null,
        winner: null,
        next: 'Bob',
        hands: [
          { player: 'Alice', cards: 6 },
          { player: 'Bob', cards: 7 },
        ],
        faults: [
          {
            line: 7,
            verdict: 'wrong card',
            code: 'no-match',
            message: expect.any(String),
            text: '2 blue Bob',
          },
        ],
        faultCount: 1,
      },
    );
  });

  it('lists 1,000 faults and counts them all', async () => {
    const report = await checkLog(reader(log(`${TWO} / 7 red${' / skip red Alice'.repeat(1507)}`)));
    expect(report).toMatchObject({ winner: 'Alice', next: null, faultCount: 1500 });
    expect(report.faults).toHaveLength(1000);
  });

  it('reports a log that ends early', async () => {
    expect(await checkLog(reader(log(TWO)))).toMatchObject({
      status: 'unreadable',
      error: { line: 3 },
    });
  });
});

describe('gradeTranscript', () => {
  const RIGHT = log(
    `${TWO} / 7 red / # Alice to play / draw Bob / # wrong player / # Alice to play`,
  );

  it.each([RIGHT, RIGHT.replaceAll('\n', ' \r\n\r\n')])(
    'passes an illegal move rightly called',
    async (text) => {
      expect(await gradeTranscript(reader(text))).toMatchObject({ status: 'clean', faultCount: 0 });
    },
  );

  it.each([
    [
      RIGHT.replaceAll('Alice to', 'Bob to'),
      5,
      'found "# Bob to play", expected "# Alice to play"',
    ],
    [RIGHT.replace('# Alice to play\n', ''), 5, 'found "draw Bob", expected "# Alice to play"'],
    [
      RIGHT.replace(/# Alice to play\n$/, ''),
      7,
      'found the end of the file, expected "# Alice to play"',
    ],
    [`${RIGHT}# done\n`, 9, 'found "# done", expected no # line here'],
  ])('finds the first difference in case %#', async (text, line, message) => {
    expect(await gradeTranscript(reader(text))).toMatchObject({
      faults: [{ line, verdict: 'wrong transcript', code: 'transcript-differs', message }],
      faultCount: 1,
    });
  });
});

describe('inferRules', () => {
  it.each([
    ['5 red Alice', []],
    ['5 red Alice / 5 red Alice', ['doubles']],
    ['5 red Alice / 5 red Alice / 5 red Carol', ['jump-in']],
    ['draw Alice / +2 red Alice / +2 blue Bob', ['play-drawn', 'stacking']],
  ])('explains %s', async (moves, rules) => {
    expect(await inferRules(reader(log(`${THREE} / 7 red / ${moves}`)))).toEqual({
      status: 'found',
      rules,
    });
  });

  it('names the furthest line when no rules fit', async () => {
    const text = log(`${THREE} / 7 red / draw Alice / 5 red Alice / 2 blue Bob / draw Zed`);
    expect(await inferRules(reader(text))).toMatchObject({
      status: 'none',
      rules: ['play-drawn'],
      line: 8,
      fault: { code: 'no-match' },
    });
    expect(await inferRules(reader(`${text}oops`))).toMatchObject({
      status: 'unreadable',
      error: { line: 10 },
    });
  });
});
