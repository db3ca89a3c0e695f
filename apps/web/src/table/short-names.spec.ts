import fc from 'fast-check';
import { shortenNames } from './short-names.js';

describe('short names', () => {
  it('keep the place where long names differ', () => {
    const names = ['Ada', 'Alessandro', 'Massimiliano', 'Massimiliana', 'Bartholomew'];
    expect(shortenNames(names, 10)).toEqual([
      'Ada',
      'Alessandro',
      'Mass…iano',
      'Mass…iana',
      'Bartholo…',
    ]);
  });

  it('fit the limit, and are all different', () => {
    const name = fc
      .array(fc.constantFrom('aaaaaa', 'a', 'b', '…'), { minLength: 1, maxLength: 6 })
      .map((parts) => parts.join(''));
    fc.assert(
      fc.property(fc.uniqueArray(name, { maxLength: 10 }), (names) => {
        const short = shortenNames(names, 10);
        expect(new Set(short).size).toBe(names.length);
        expect(short.filter(({ length }) => length > 10)).toEqual([]);
      }),
      { seed: 1, numRuns: runs(500) },
    );
  });
});
