import { log, reader, TWO } from '../../test/notation.js';
import { checkLog } from '../index.js';

it('reports the faults and the table', async () => {
  const text = log(`${TWO} / 7 red / 5 red Alice / # hm / BLUE 2 bob`);
  expect(await checkLog(reader(text))).toEqual({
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
  });
});

it('lists the first 1,000 faults, and counts them all', async () => {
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
