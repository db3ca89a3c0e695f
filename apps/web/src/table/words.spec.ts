import { describeEvent } from '@arbitro/domain-uno';
import fc from 'fast-check';
import { shortNames } from './names.js';
import { remarkFor, tell } from './news.js';

const newsOf = (...events) =>
  events.map((event, id) => ({ id, event, text: describeEvent(event) }));

describe('short names', () => {
  it('keep the place where long names differ', () => {
    const names = ['Ada', 'Alessandro', 'Massimiliano', 'Massimiliana', 'Bartholomew'];
    expect(shortNames(names, 10)).toEqual([
      'Ada',
      'Alessandro',
      'Mass…iano',
      'Mass…iana',
      'Bartholo…',
    ]);
  });

  it('are short, and no two alike', () => {
    const name = fc
      .array(fc.constantFrom('aaaaaa', 'a', 'b', '…'), { minLength: 1, maxLength: 6 })
      .map((parts) => parts.join(''));
    fc.assert(
      fc.property(fc.uniqueArray(name, { maxLength: 10 }), (names) => {
        const short = shortNames(names, 10);
        expect(new Set(short).size).toBe(names.length);
        expect(short.filter(({ length }) => length > 10)).toEqual([]);
      }),
      { seed: 1, numRuns: runs(500) },
    );
  });
});

describe('the news, as Ada is told it', () => {
  const wild = { face: '+4', colour: 'red' };
  it.each([
    [{ kind: 'played', player: 'Ada', card: wild }, 'You play +4 and call red'],
    [{ kind: 'played', player: 'Adam', card: wild }, 'Adam plays +4 and calls red'],
    [{ kind: 'dealt', player: 'Ada', round: 2, card: wild }, 'Round 2 opens with +4 red'],
    [{ kind: 'passed-over', player: 'Ada' }, 'You miss a turn'],
    [{ kind: 'passed', player: 'Ada' }, 'You pass'],
    [{ kind: 'caught', player: 'Ada', by: 'Ben' }, 'Ben catches you: you did not call UNO'],
    [{ kind: 'caught', player: 'Ben', by: 'Ada' }, 'You catch Ben, who did not call UNO'],
    [
      { kind: 'challenged', player: 'Ben', accused: 'Ada', outcome: 'lost' },
      'Ben challenges your +4: it was fair',
    ],
    [{ kind: 'swapped', player: 'Ben', other: 'Ada' }, 'Ben swaps hands with you'],
    [{ kind: 'scored', player: 'Ada', points: 9, total: 20 }, 'You score 9 and have 20'],
  ])('%j is "%s"', (event, told) => expect(tell(newsOf(event)[0], 'Ada')).toBe(told));

  it('is as it was stored, where a release kept no event', () => {
    const old = { id: 1, text: 'Ada draws 2 cards' };
    expect([tell(old, 'Ada'), remarkFor('Ada', [old])]).toEqual([old.text, undefined]);
  });

  it('marks the seat that it hit', () => {
    const news = newsOf(
      { kind: 'challenged', player: 'Ben', accused: 'Ada', outcome: 'lost' },
      { kind: 'drew', player: 'Ben', count: 6 },
      { kind: 'passed-over', player: 'Ben' },
    );
    expect(remarkFor('Ben', news)).toEqual({ words: 'Wrong! +6', isBad: true });
    expect(remarkFor('Ada', news)).toBeUndefined();
  });
});
