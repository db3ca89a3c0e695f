import fc from 'fast-check';
import { anyGame, anyRules, log, logOf, referee, THREE, TWO } from '../../test/notation.js';

const CLEAN = log('2 players / Zoë / Işık / 7 red / joker blue Zoë / draw Işık');

describe('a log as people save it', () => {
  it.each([
    ['CRLF', CLEAN.replaceAll('\n', '\r\n')],
    ['CR', CLEAN.replaceAll('\n', '\r')],
    ['no last line end', CLEAN.trimEnd()],
    [
      'comments and blank lines',
      `# Friday\n\n${CLEAN.replaceAll('\n', '  # so "they" say\n ;; \n')}`,
    ],
    ['tabs', CLEAN.replaceAll(' ', '\t')],
    ['spaces from a web page', CLEAN.replaceAll(' ', '\u00a0\u200b')],
    ['quoted and empty cells', CLEAN.replace(/\S+/g, '"$&"').replaceAll(' ', ',"",')],
    ['one quoted cell a row', CLEAN.replace(/.+/g, '"$&";')],
    [
      'capitals',
      CLEAN.replace('players', 'Players').replace(/7 red.*/s, (moves) => moves.toUpperCase()),
    ],
    ['decomposed accents', CLEAN.normalize('NFD')],
    [
      'wild, and the colour first',
      CLEAN.replace('joker blue', 'blue wild').replace('7 red', 'red 7'),
    ],
    ['ten titles', 'Table 2\n'.repeat(10) + CLEAN],
  ])('with %s gives the clean transcript', async (_, text) => {
    expect(await referee(text)).toEqual(await referee(CLEAN));
  });

  it.each(['draw', 'red', '7', 'players', 'C#', "O'Hara", '<a&b>%::"', '李雷', '__proto__'])(
    'may name a player %s',
    async (name) => {
      const { transcript } = await referee(log(`2 players / ${name} / Bob / 7 red / draw ${name}`));
      expect(transcript).toContain(`\ndraw ${name}\n# ${name} 8 cards left\n`);
    },
  );

  it.each([
    ['Strauß', 'STRAUSS'],
    ['Οδυσσέας', 'ΟΔΥΣΣΈΑΣ'],
    ['Ali', 'ALİ'],
  ])('knows %s as %s', async (name, typed) => {
    const { transcript } = await referee(log(`2 players / ${name} / Bob / 7 red / draw ${typed}`));
    expect(transcript).toContain(`\ndraw ${name}\n# ${name} 8 cards left\n`);
  });

  it('composes a name, unless a letter bears more marks than Unicode expects of any text', async () => {
    const echo = async (name) => (await referee(`2 players\n${name}\n`)).transcript.split('\n')[1];
    expect(await echo(`a${'\u0316'.repeat(29)}\u0301`)).toBe(`á${'\u0316'.repeat(29)}`);
    const heaped = `a${'\u0301'.repeat(4990)}${'\u0316'.repeat(4990)}`;
    expect(await echo(heaped)).toBe(heaped);
  });

  it('is read past the bound of the memo', async () => {
    const strangers = Array.from({ length: 9000 }, (_, i) => `draw Zed${i}\n`).join('');
    const { transcript } = await referee(`${log(`${TWO} / 7 red`)}${strangers}draw Alice\n`);
    expect(transcript).toMatch(
      /draw Zed8999\n# wrong player\n.*\ndraw Alice\n# Alice 8 cards left\n.*\n$/,
    );
  });
});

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
  ])('case %# is refused with its place and cause', async (text, line, code, words) => {
    const { error } = await referee(text, { rules: ['fair-opening'] });
    expect(error).toEqual({ line, code, message: expect.stringContaining(words) });
  });

  it('counts characters, not string units, toward the limit', async () => {
    const withComment = (length) => referee([`${CLEAN}#${'🃏'.repeat(length - 1)}`, '\n']);
    expect((await withComment(10_000)).error).toBeUndefined();
    expect((await withComment(10_001)).error).toMatchObject({ line: 7, code: 'line-too-long' });
  });
});

describe('for any log', () => {
  const scraps = fc.constantFrom(
    '2 players\n',
    'A\n',
    'B\n',
    '7 red',
    'draw ',
    ' ',
    '"',
    '#',
    ',',
    '\r',
    '\n',
    'é',
    'e\u0301',
    '\0',
  );
  const anyText = fc.oneof(
    anyGame.map((game) => logOf(game).replaceAll('\nd', '\r\nd')),
    fc.array(scraps, { maxLength: 30 }).map((pieces) => pieces.join('')),
    fc
      .array(scraps, { maxLength: 8 })
      .map((name) => log(`2 players / Bob / x / 7 red`).replace('x', name.join('') + 'x"')),
    fc.string({ unit: 'binary' }),
  );

  it("a transcript's transcript is itself", async () => {
    await fc.assert(
      fc.asyncProperty(anyText, anyRules, async (text, rules) => {
        const { transcript } = await referee(text, { rules });
        expect((await referee(transcript, { rules })).transcript).toBe(transcript);
      }),
      { numRuns: runs(500) },
    );
  });

  it('any split into chunks gives the same result', async () => {
    await fc.assert(
      fc.asyncProperty(anyText, fc.array(fc.nat(80)), async (text, cuts) => {
        const ends = [0, ...cuts.sort((a, b) => a - b), text.length];
        const chunks = ends.slice(1).map((end, i) => text.slice(ends[i], end));
        expect(await referee(chunks)).toEqual(await referee(text));
      }),
      { numRuns: runs(300) },
    );
  });
});
