import { log, referee, THREE, TWO } from '../../test/notation.js';

describe('an unreadable log', () => {
  it.each([
    ['', 1, 'empty-log', 'an empty log'],
    ['\n# nothing\n', 2, 'empty-log', 'an empty log'],
    ['PK\u0003\u0004\0\0', 1, 'binary-file', 'binary data'],
    ['x'.repeat(10_001), 1, 'line-too-long', '10,000'],
    ['title\n'.repeat(12), 11, 'missing-header', 'more than 10 lines'],
    [log('Friday / 3 playres / Alice'), 2, 'missing-header', 'found "3 playres"'],
    [log('1 player'), 1, 'bad-player-count', 'from 2 to 100'],
    [log('101 players'), 1, 'bad-player-count', '"101"'],
    [log('2.5 players'), 1, 'bad-player-count', 'whole number'],
    [log('2 players / Mary Ann'), 2, 'bad-name', 'one word'],
    [log('2 players / \u001b[31mEve'), 2, 'bad-name', '"\\u001b[31mEve"'],
    [log('2 players / Zoë / ZOË'), 3, 'duplicate-name', 'other than "Zoë"'],
    [log('3 players / Alice / Bob / 7 red'), 4, 'too-few-names', 'name 3 of the 3'],
    [log('3 players / Alice / draw Alice'), 3, 'too-few-names', 'name 2 of the 3'],
    [log(`${TWO} / Carol`), 4, 'too-many-names', 'only 2 names'],
    [log('2 players / P1 / P2 / P3'), 4, 'too-many-names', 'only 2 names'],
    [log(`${TWO} / Fred`), 4, 'too-many-names', 'only 2 names'],
    ...['purple-5', 'red_skp', 'GX', '77'].map((card) => [
      log(`${TWO} / ${card}`),
      4,
      'bad-opening',
      'expected the opening card',
    ]),
    [log(`${TWO} / 8 cards / Carol`), 5, 'bad-opening', 'expected the opening card'],
    [log(TWO), 3, 'missing-opening', 'the opening card'],
    [log(`${TWO} / draw`), 4, 'bad-opening', "nobody's"],
    [log(`${TWO} / 7 red Alice`), 4, 'bad-opening', "nobody's"],
    [log(`${TWO} / 7 red to start`), 4, 'extra-words', 'alone on its line'],
    [log(`${TWO} / joker`), 4, 'unknown-colour', 'the end of the line'],
    [log(`${TWO} / +4 red`), 4, 'unfair-opening', 'fair-opening'],
    [log(`${TWO} / 7 red / 5 gren Alice`), 5, 'unknown-colour', 'did you mean "green"?'],
    [log(`${TWO} / 7 red / bleu 5 Alice`), 5, 'unknown-colour', 'did you mean "blue"?'],
    [log(`${TWO} / 7 red / red skp Alice`), 5, 'unknown-face', 'did you mean "skip"?'],
    [log(`${TWO} / 7 red / darw Alice`), 5, 'unknown-face', 'did you mean "draw"?'],
    [log(`${TWO} / 7 red / ${'1'.repeat(500)} red Alice`), 5, 'unknown-face', '11…"'],
    [log(`${TWO} / 7 red / 5 red`), 5, 'missing-name', '"5 red"'],
    [log(`${TWO} / 7 red / draw Alice Smith`), 5, 'extra-words', '"Smith"'],
    [log(`${TWO} / 7 red / draw Al\u202eice`), 5, 'bad-name', '\\u202e'],
    [log(`${TWO} / 7 red / ${THREE}`), 5, 'second-game', 'a file of its own'],
  ])('is refused with the line and the cause (%#)', async (text, line, code, message) => {
    const { error } = await referee(text, { rules: ['fair-opening'] });
    expect(error).toEqual({ line, code, message: expect.stringContaining(message) });
  });

  it('has a line of over 10,000 characters, however many UTF-16 code units they take', async () => {
    const start = log(`${TWO} / 7 red`);
    const withComment = (length) => referee([`${start}#${'🃏'.repeat(length - 1)}`, '\n']);
    expect((await withComment(10_000)).error).toBeUndefined();
    expect((await withComment(10_001)).error).toMatchObject({ line: 5, code: 'line-too-long' });
  });
});
