import { log, referee, TWO } from '../../test/notation.js';

const CLEAN = log('2 players / Zoë / Işık / 7 red / joker blue Zoë / draw Işık');

describe('a log', () => {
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
  ])('with %s has the same transcript as the clean log', async (_, text) => {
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
  ])('may spell the name %s as %s', async (name, typed) => {
    const { transcript } = await referee(log(`2 players / ${name} / Bob / 7 red / draw ${typed}`));
    expect(transcript).toContain(`\ndraw ${name}\n# ${name} 8 cards left\n`);
  });

  it('has its names normalized to NFC, unless a letter has more than 30 combining marks', async () => {
    const nameInTranscript = async (name) =>
      (await referee(`2 players\n${name}\n`)).transcript.split('\n')[1];
    expect(await nameInTranscript(`a${'\u0316'.repeat(29)}\u0301`)).toBe(`á${'\u0316'.repeat(29)}`);
    const tooManyMarks = `a${'\u0301'.repeat(4990)}${'\u0316'.repeat(4990)}`;
    expect(await nameInTranscript(tooManyMarks)).toBe(tooManyMarks);
  });

  it('may have more different lines than the cache of parsed lines holds', async () => {
    const strangers = Array.from({ length: 9000 }, (_, i) => `draw Zed${i}\n`).join('');
    const { transcript } = await referee(`${log(`${TWO} / 7 red`)}${strangers}draw Alice\n`);
    expect(transcript).toMatch(
      /draw Zed8999\n# wrong player\n.*\ndraw Alice\n# Alice 8 cards left\n.*\n$/,
    );
  });
});
