import { log, TWO } from '../../test/notation.js';
import { replayMatch } from '../index.js';

it.each(['Ada / Ben / Jean-Luc', 'ada / ben / cleo', 'ADA / BEN / CLEO', 'Ada / Ben / 明'])(
  'takes the last word of %s for one name too many',
  (names) => {
    expect(replayMatch(log(`2 players / ${names}`)).error.code).toBe('too-many-names');
  },
);

it.each(['purple-5', 'PS', 'gx', 'REDSKP', 'Bluefiv', 'purplefive', 'gren-skp', '??', 'red'])(
  'takes %s for a misspelt opening card, and not for a name',
  (card) => {
    expect(replayMatch(log(`${TWO} / ${card}`)).error).toMatchObject({
      line: 4,
      code: expect.stringMatching(/bad-opening|unknown-face/),
    });
  },
);
