import { BOARDS, defineBoard } from '@arbitro/domain-capoccione';
import fc from 'fast-check';
import { cluesFit, DamagedAddress, formatPosition, parsePosition } from './position.js';

const clue = (sequence, beccati, quasiBeccati) => ({ sequence, beccati, quasiBeccati });

describe("The solver's address", () => {
  it('is short and readable', () => {
    const clues = [clue('RRGG', 1, 0), clue('BYOP', 0, 2)];
    expect(formatPosition({ board: BOARDS.classic, clues })).toBe(
      'board=classic&clues=RRGG:1:0,BYOP:0:2',
    );
    const board = defineBoard({ from: 'bulls-and-cows', pegs: 3 }).value;
    expect(formatPosition({ board, clues: [] })).toBe('pegs=3&colours=0123456789&repeats=no');
  });

  it('gives back any position', () => {
    const colours = fc.constantFrom(
      2,
      10,
      '1,2',
      '01',
      'abc',
      'αβγδ',
      '𐐀𐐁𐐂',
      'red, sky blue, 赤',
      'אדום,כחול',
    );
    const maxBets = fc.option(fc.integer({ min: 1, max: 100 }));
    const options = fc.record({ colours, maxBets, pegs: fc.integer({ min: 2, max: 6 }) });
    fc.assert(
      fc.property(options, fc.array(fc.nat(), { minLength: 6 }), (chosen, picks) => {
        const board = defineBoard(chosen).value;
        const initials = picks.map((pick) => board.colours[pick % board.colours.length].initial);
        const position = { board, clues: [clue(initials.slice(0, board.pegs).join(''), 1, 0)] };
        expect(parsePosition(formatPosition(position))).toEqual(position);
      }),
      { seed: 1 },
    );
  });

  it.each([
    ['board=clas', 'the board: there is no board "clas"'],
    ['board=classic&clu', 'it may hold only these fields'],
    ['board=classic&board=super', 'once each'],
    ['board=classic&pegs=3', 'it names a board and also describes one'],
    ['pegs=7&colours=6', 'from 2 to 6 pegs, found 7'],
    ['pegs=4', 'enter the number of colours'],
    ['pegs=4&colours=6&repeats=n', 'repeats must be yes or no'],
    ['pegs=4&colours=%E0%A4', 'the board: '],
    ['board=classic&clues=RRGG:1:0,BY', 'bet 2 is not written as BET:OK:QUASI'],
    ['board=classic&clues=RRGX:1:0', 'bet 1: "X" in "RRGX" is not a colour'],
    ['board=classic&clues=RRGG:3:2', 'bet 1 has more marks than pegs'],
    [`clues=${Array(101).fill('RRRRR:0:0')}`, 'more than 100 bets'],
  ])('names what is wrong with a damaged one (%#)', (query, cause) => {
    expect(() => parsePosition(query)).toThrow(DamagedAddress);
    expect(() => parsePosition(query)).toThrow(cause);
  });

  it('keeps the bets on another board only if they fit it', () => {
    const clues = [clue('RRGG', 1, 0)];
    const fits = ['allenamento', 'classic', 'super'].map((name) => cluesFit(clues, BOARDS[name]));
    expect(fits).toEqual([true, true, false]);
  });
});
