import fc from 'fast-check';
import { anyPosition } from '../../../test/boards.js';
import { BOARDS, countPegs, defineBoard, findBoardsFor, parseSequence } from '../../index.js';

const board = (pegs, colours) => defineBoard({ pegs, colours }).value;

it.each([
  ['rgby', BOARDS.classic, 'RGBY'],
  ['Green; green, "YELLOW" p', BOARDS.classic, 'GGYP'],
  ['blackbluebkwhite', BOARDS.super, 'KBBKW'],
  ['0 8 3 4', BOARDS['bulls-and-cows'], '0834'],
  ['red green yellow', board(3, BOARDS.partita.colours), 'RVG'],
  ['Bleu Blanc E\u0301cru', board(3, 'rouge,bleu,blanc,écru'), 'BLÉ'],
  ['WEISS grün', board(2, 'weiß,grün'), 'WG'],
  ['light blue, blue, lightblue', board(3, 'blue,light blue'), 'LBL'],
  ['rosato rosa', board(2, 'rosa,rosato'), 'OR'],
  // These three letters are initials if they fill the board, and a name if they do not.
  ['red', board(3, 'red,ecru,dun'), 'RED'],
  ['red d', board(2, 'red,ecru,dun'), 'RD'],
])('reads %j', (text, onBoard, sequence) => {
  expect(parseSequence(text, onBoard).value).toBe(sequence);
});

it.each([
  ['RGB', 'classic', 'wrong-length', 'expected 4 pegs, found 3'],
  ['', 'classic', 'wrong-length', 'found 0'],
  ['rgbk', 'classic', 'unknown-colour', '"k" in "rgbk" is not a colour; the colours are R red,'],
  ['red pink red red', 'classic', 'unknown-colour', '"pink" is not a colour'],
  ['12A4', 'bulls-and-cows', 'unknown-colour', 'the colours are 0, 1, 2, 3'],
  ['1231', 'bulls-and-cows', 'repeated-colour', '"1" is repeated'],
])('refuses %j on %s as %s', (text, name, code, cause) => {
  expect(parseSequence(text, BOARDS[name]).refusal).toEqual({
    code,
    message: expect.stringContaining(cause),
  });
});

it.each([
  ['RGBY', ['classic']],
  ['black white black red purple', ['super']],
  ['0834', ['bulls-and-cows']],
  ['RRGG', ['allenamento', 'classic']],
  ['0830', []],
])('%s would fit the boards %j', (text, names) => expect(findBoardsFor(text)).toEqual(names));

it.each([
  ['317', '0123456789', 3],
  ['blue,red,yellow,green', 'red,blue,green,yellow', 4],
  ['red', 'red,ecru,dun', 3],
  ['red,red', 'red,ecru,dun', 2],
  ['bluered', 'red,blue', 2],
])('%s in the colours %s has %i pegs', (text, colours, pegs) => {
  expect(countPegs(text, board(2, colours)).value).toBe(pegs);
});

it('always reads a stored sequence back the same, with or without separators', () => {
  fc.assert(
    fc.property(anyPosition(), ({ board, secret }) => {
      for (const text of [secret, [...secret].join(', '), [...secret].join(' ').toLowerCase()])
        expect(parseSequence(text, board).value).toBe(secret);
    }),
    { numRuns: runs(500) },
  );
});

it('reads the names of the colours, if none of them holds a space', () => {
  fc.assert(
    fc.property(anyPosition(), ({ board, secret }) => {
      fc.pre(board.colours.every(({ name }) => !name.includes(' ')));
      const nameOf = (peg) => board.colours.find(({ initial }) => initial === peg).name;
      expect(parseSequence([...secret].map(nameOf).join(','), board).value).toBe(secret);
    }),
    { numRuns: runs(300) },
  );
});

it('gives a plain sequence or a printable refusal for any text', () => {
  fc.assert(
    fc.property(anyPosition(), fc.string({ unit: 'binary', maxLength: 3 }), (position, noise) => {
      const { ok, value, refusal } = parseSequence(position.secret + noise, position.board);
      if (ok) expect(parseSequence(value, position.board).value).toBe(value);
      else expect(refusal.message).toMatch(/^\P{Cc}+$/u);
    }),
    { numRuns: runs(300) },
  );
});
