import fc from 'fast-check';
import { anyKataGame } from '../../test/kata-games.js';
import { anyMatch } from '../../test/matches.js';
import { logOf, referee } from '../../test/notation.js';
import { anyRules } from '../../test/rule-sets.js';

const anyFragment = fc.constantFrom(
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
const anyFragments = (maxLength) =>
  fc.array(anyFragment, { maxLength }).map((fragments) => fragments.join(''));

const gameWithMixedLineEnds = anyKataGame.map((game) => logOf(game).replaceAll('\nd', '\r\nd'));
const gameWithOddName = anyFragments(8).map((name) => `2 players\nBob\n${name}x"\n7 red\n`);
const anyText = fc.oneof(
  gameWithMixedLineEnds,
  anyFragments(30),
  gameWithOddName,
  fc.string({ unit: 'binary' }),
);

it('the transcript of any text stays the same when it is refereed as a log', async () => {
  await fc.assert(
    fc.asyncProperty(anyText, anyRules, async (text, rules) => {
      const { transcript } = await referee(text, { rules });
      expect((await referee(transcript, { rules })).transcript).toBe(transcript);
    }),
    { numRuns: runs(500) },
  );
});

it('any text gives the same result however it is cut into chunks', async () => {
  await fc.assert(
    fc.asyncProperty(anyText, fc.array(fc.nat(80)), async (text, cuts) => {
      const ends = [0, ...cuts.sort((a, b) => a - b), text.length];
      const chunks = ends.slice(1).map((end, i) => text.slice(ends[i], end));
      expect(await referee(chunks)).toEqual(await referee(text));
    }),
    { numRuns: runs(300) },
  );
});

it('a match with any damage gives a transcript or a clear error', async () => {
  const anyNoise = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.constantFrom(' ', ',', '"', '\n', 'wild '),
  );
  const anyEdits = fc.array(fc.tuple(fc.nat(), anyNoise));

  /** Replaces up to two characters with noise. The number picks both the place and how many. */
  function applyEdit(text, [number, noise]) {
    const start = number % text.length;
    return text.slice(0, start) + noise + text.slice(start + (number % 3));
  }

  await fc.assert(
    fc.asyncProperty(anyMatch, anyEdits, async (match, edits) => {
      const { transcript, error } = await referee(edits.reduce(applyEdit, logOf(match)));
      if (error) expect(error.message).toMatch(/^found .*, expected /s);
      else expect((await referee(transcript)).transcript).toBe(transcript);
    }),
    { numRuns: runs(400) },
  );
});
