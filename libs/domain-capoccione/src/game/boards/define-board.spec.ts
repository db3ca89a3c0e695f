import fc from 'fast-check';
import { anyBoard, initialsOf } from '../../../test/boards.js';
import { BOARDS, defineBoard, formatLegend, nameOfBoard } from '../../index.js';

it.each([
  ['partita', 5, 'RNVG', true, 12],
  ['allenamento', 4, 'RNVG', true, null],
  ['classic', 4, 'RGBYOP', true, 10],
  ['super', 5, 'RGBYOPWK', true, 12],
  ['bulls-and-cows', 4, '0123456789', false, null],
])('%s has %i pegs in the colours %s', (from, pegs, initials, repeats, maxBets) => {
  expect(BOARDS[from]).toMatchObject({ pegs, repeats, maxBets });
  expect(initialsOf(BOARDS[from]).join('')).toBe(initials);
  expect(nameOfBoard(defineBoard({ from }).value)).toBe(from);
});

it('changes only the fields that are given, starting from partita', () => {
  expect(defineBoard().value).toEqual(BOARDS.partita);
  expect(defineBoard({ pegs: 4, maxBets: null }).value).toEqual(BOARDS.allenamento);
  const longer = defineBoard({ from: 'classic', pegs: 5, colours: undefined }).value;
  expect([longer, nameOfBoard(longer)]).toEqual([{ ...BOARDS.classic, pegs: 5 }, undefined]);
});

it.each([
  [3, 'R red, G green and B blue'],
  ['2', 'R red and G green'],
  ['10', expect.stringMatching(/W white, K black, C cyan and M magenta$/)],
  ['01', '0 and 1'],
  ['1,2', '1 and 2'],
  ['123', '1, 2 and 3'],
  ['abÇ', 'A, B and Ç'],
  ['red, blue ,black', 'R red, B blue and K black'],
  ['red blue', 'R red and B blue'],
  [['brown', 'Blue', 'rose'], 'R brown, B Blue and O rose'],
  ['rouge,bleu,blanc,e\u0301cru', 'R rouge, B bleu, L blanc and É écru'],
  ['light blue,lime', 'L light blue and I lime'],
  ['синий,серый,赤,लाल', 'С синий, Е серый, 赤 and ल लाल'],
])('the colours %j are %s', (colours, legend) => {
  expect(formatLegend(defineBoard({ colours }).value)).toEqual(legend);
});

it.each([
  [{ pegs: 1 }, 'from 2 to 6 pegs, found 1'],
  [{ pegs: 7 }, 'from 2 to 6 pegs, found 7'],
  [{ pegs: 2.5 }, 'found 2.5'],
  [{ pegs: '4' }, 'found "4"'],
  [{ pegs: null }, 'found null'],
  [{ maxBets: 0 }, 'from 1 to 100 bets or no limit, found 0'],
  [{ maxBets: 101 }, 'found 101'],
  [{ repeats: 'no' }, 'true or false'],
  [{ repeats: false }, '5 pegs need 5 colours, found 4'],
  ...[0, '0', '1', 11, '11', '99'].map((colours) => [{ colours }, `10 colours, found ${colours}`]),
  [{ colours: 'ABCDEFGHIJK' }, 'found 11'],
  [{ colours: 'R/G/B' }, '"R/G/B" must be letters or digits, or names with commas'],
  [{ colours: [] }, 'found 0'],
  [{ colours: '' }, 'found 0'],
  [{ colours: 'abA' }, '"A" is named twice'],
  [{ colours: 'red,blue,Red' }, '"Red" is named twice'],
  [{ colours: 'sky blue,skyblue' }, 'named twice'],
  [{ colours: 'red,,blue' }, 'colour 2 has no name'],
  [{ colours: 'r,red' }, '"r" has no free letter'],
  [{ colours: ['red', 'x'.repeat(31)] }, 'longer than 30 characters'],
  [{ colours: ['red', '\u001b[2J'] }, '"\ufffd[2J" may hold only letters'],
  [{ colours: ['red', 7] }, 'a list of names'],
  [{ colours: [null, null] }, 'a list of names'],
  [{ colours: [...BOARDS.classic.colours, { initial: 'r', name: 'rose' }] }, 'the initial "R"'],
  [{ colours: [...BOARDS.classic.colours, { initial: '.', name: 'dot' }] }, 'not one letter'],
  [{ from: 'toString' }, 'no board "toString"; expected partita, allenamento, classic'],
  [{ colors: 6 }, 'no field "colors"'],
  [null, 'expected an object'],
])('refuses %j with its cause', (options, cause) => {
  expect(defineBoard(options).refusal).toEqual({
    code: 'bad-board',
    message: expect.stringContaining(cause),
  });
});

it('gives a board back unchanged after it has been stored as JSON', () => {
  fc.assert(
    fc.property(anyBoard(), (board) => {
      expect(defineBoard(JSON.parse(JSON.stringify(board))).value).toEqual(board);
    }),
    { numRuns: runs(300) },
  );
});

it('gives a board or a printable refusal for any JSON', () => {
  const field = fc.oneof(
    fc.jsonValue(),
    fc.string({ unit: 'binary' }),
    fc.integer({ min: 1, max: 7 }),
  );
  const fields = { from: field, pegs: field, colours: field, repeats: field, maxBets: field };
  fc.assert(
    fc.property(fc.oneof(fc.jsonValue(), fc.record(fields, { requiredKeys: [] })), (options) => {
      const { ok, value, refusal } = defineBoard(options);
      if (ok) expect(defineBoard(value).value).toEqual(value);
      else
        expect(refusal).toEqual({
          code: 'bad-board',
          message: expect.stringMatching(/^\P{Cc}+$/u),
        });
    }),
    { numRuns: runs(300) },
  );
});
