import fc from 'fast-check';
import { clues, everySequence, groupByClue } from '../../test/notation.js';
import { unprunedSearch } from '../../test/unpruned-search.js';
import { BOARDS, defineBoard, markBet } from '../index.js';
import { Coach, Guesser } from './index.js';

const board = (options) => defineBoard(options).value;
const sum = (values) => values.reduce((a, b) => a + b, 0);
const cluesFor = (secret, bets) =>
  bets.map((sequence) => ({ sequence, ...markBet(secret, sequence) }));

const sequencesOf = ({ pegs, colours, repeats }) =>
  everySequence(pegs, colours.map(({ initial }) => initial).join('')).filter(
    (sequence) => repeats || new Set(sequence).size === pegs,
  );

const fitting = (secrets, given) =>
  secrets.filter((secret) =>
    given.every(({ sequence, beccati, quasiBeccati }) => {
      const marks = markBet(secret, sequence);
      return marks.beccati === beccati && marks.quasiBeccati === quasiBeccati;
    }),
  );

describe('on a small random board', () => {
  const anyShape = fc.constantFrom(
    ...[
      [2, 2],
      [2, 5],
      [2, 7],
      [3, 3],
      [3, 4],
      [4, 2],
      [6, 2],
    ].map(([pegs, colours]) => ({ pegs, colours, repeats: true })),
    ...[
      [2, 2],
      [2, 8],
      [3, 3],
      [3, 4],
      [3, 5],
      [4, 4],
    ].map(([pegs, colours]) => ({ pegs, colours, repeats: false })),
  );
  const anyGame = anyShape.chain((shape) => {
    const all = sequencesOf(board(shape));
    const anySequence = fc.constantFrom(...all);
    return fc.record({
      shape: fc.constant(shape),
      secret: anySequence,
      bets: fc.array(anySequence, { minLength: all.length > 25 ? 1 : 0, maxLength: 3 }),
    });
  });

  it('counts and hints equal those of brute force', () => {
    fc.assert(
      fc.property(anyGame, fc.constantFrom(1, 2, 3, Infinity), (game, betsLeft) => {
        const given = cluesFor(
          game.secret,
          game.bets.filter((bet) => bet !== game.secret),
        );
        const maxBets = betsLeft === Infinity ? null : given.length + betsLeft;
        const coach = new Coach(board({ ...game.shape, maxBets }));
        const all = sequencesOf(coach.board);
        const secrets = fitting(all, given);
        const reference = unprunedSearch(all);
        const isGamble = reference.total(secrets, betsLeft) === Infinity;
        const limit = isGamble ? Infinity : betsLeft;
        const totalWith = (bet) => reference.totalStartingWith(secrets, bet, limit);
        const total = Math.min(...(isGamble ? secrets : all).map(totalWith));

        const hint = coach.hint(given).value;
        expect(coach.possibleSecrets(given).value).toEqual(secrets);
        expect(hint).toEqual({
          bet: expect.any(String),
          possible: secrets.length,
          expectedBets: total / secrets.length,
          ...(isGamble && { isGamble }),
        });
        expect(isGamble ? secrets : all).toContain(hint.bet);
        expect(totalWith(hint.bet)).toBe(total);
      }),
      { numRuns: runs(30) },
    );
  });

  it('a review gives the counts and the loss that brute force gives', () => {
    fc.assert(
      fc.property(anyGame, ({ shape, secret, bets }) => {
        const wrongBets = bets.filter((bet) => bet !== secret);
        const coach = new Coach(board(shape));
        const all = sequencesOf(coach.board);
        const reference = unprunedSearch(all);
        const reviewed = coach.review(secret, wrongBets).value.bets;
        for (const [index, bet] of reviewed.entries()) {
          const secrets = fitting(all, reviewed.slice(0, index));
          expect(bet.possibleBefore).toBe(secrets.length);
          expect(bet.couldWin).toBe(secrets.includes(bet.sequence));
          if (secrets.length > 25) continue;
          const parts = groupByClue(secrets, bet.sequence);
          const total =
            secrets.length + sum(parts.map((part) => reference.total(part.secrets, Infinity)));
          expect(bet.betsLost).toBe((total - reference.total(secrets, Infinity)) / secrets.length);
        }
      }),
      { numRuns: runs(20) },
    );
  });
});

describe('on classic Mastermind', () => {
  const coach = new Coach(BOARDS.classic);

  it('is exact', () => {
    expect(coach.hint([]).value).toEqual({
      bet: 'RRGB',
      possible: 1296,
      expectedBets: 5625 / 1296,
    });
    expect(coach.hint(clues('RRGG:1:1')).value).toEqual({
      bet: 'RBRY',
      possible: 208,
      expectedBets: 718 / 208,
    });
  });

  it.sweep('pays one more bet to be sure of a win in five, as Koyama and Lai found', () => {
    const hint = new Coach(board({ from: 'classic', maxBets: 5 })).hint([]).value;
    expect(hint).toEqual({ bet: 'RRGB', possible: 1296, expectedBets: 5626 / 1296 });
  });

  it('lists the first 100 secrets in the order of the colours', () => {
    expect(coach.possibleSecrets([]).value).toEqual(sequencesOf(BOARDS.classic).slice(0, 100));
  });

  it.each([
    ['RRRR:0:0 GGGG:1:0 RRRG:2:0', [1, 3]],
    ['RRRR:0:0 RGBY:3:1', [2]],
    ['RRRR:0:0 GGGG:1:0', []],
    ['RRRR:0:0 RRRX:3:0', []],
  ])('finds that the clues in conflict in %s are %j', (text, numbers) => {
    expect(coach.conflictingClues(clues(text))).toEqual(numbers);
  });

  it('lists no secrets when the clues conflict', () => {
    const given = clues('RRRR:0:0 RRRG:2:0');
    expect(coach.possibleSecrets(given).refusal).toEqual(coach.hint(given).refusal);
  });
});

describe('on Bulls and Cows', () => {
  const coach = new Coach(BOARDS['bulls-and-cows']);
  const position = clues('0123:2:0');

  it('estimates a large position, and is exact with 30 secrets', () => {
    expect(coach.hint([]).value).toMatchObject({ bet: '0123', possible: 5040, isEstimate: true });
    expect(coach.hint([]).value.expectedBets).toBeCloseTo(26274 / 5040, 0.5);
    const hint = coach.hint(clues('3651:0:2 3120:0:1 3124:0:1 9506:0:1')).value;
    expect(Object.keys(hint)).toEqual(['bet', 'possible', 'expectedBets']);
    expect(hint.possible).toBe(30);
  });

  it('refuses a bet that repeats a digit', () => {
    expect(coach.hint(clues('1123:0:0')).refusal.code).toBe('repeated-colour');
  });

  it.sweep('gives the same answer whatever it was asked before', () => {
    const first = new Coach(BOARDS['bulls-and-cows']).hint(position);
    coach.review('0145', ['0123', '0245', '0145']);
    expect(coach.hint(position)).toEqual(first);
  });

  it.sweep('reviews a won game with figures that add up', () => {
    const { bets, averageBets } = coach.review('0145', [
      '0123',
      '0123',
      '0132',
      '6789',
      '0145',
    ]).value;
    expect(bets.map((bet) => bet.isEstimate)).toEqual([true, true, true, undefined, undefined]);
    expect(bets.slice(0, 2).map((bet) => bet.betsLost)).toEqual([0, 1]);
    expect(Math.min(...bets.map((bet) => bet.betsLost))).toBe(0);
    expect(averageBets + sum(bets.map((bet) => bet.betsLost - bet.luck))).toBeCloseTo(5, 9);
  });

  it('names a possible secret with the last bet, and does not call an estimate a gamble', () => {
    const hint = new Coach(board({ from: 'bulls-and-cows', maxBets: 2 })).hint(position).value;
    expect(hint).toMatchObject({ possible: 180, isEstimate: true });
    expect(hint).not.toHaveProperty('isGamble');
    expect(fitting([hint.bet], position)).toEqual([hint.bet]);
  });
});

it.sweep('counts exactly on the largest board, and is exact there with a few secrets', () => {
  const coach = new Coach(board({ pegs: 6, colours: 10 }));
  const hint = coach.hint(clues('RGBYOP:1:2 WKCMRR:2:1')).value;
  expect(hint).toMatchObject({ possible: 6444, isEstimate: true });
  const fewLeft = clues('RRRRRM:5:0 RRRRRR:5:0 KWPOYB:0:0');
  expect(coach.possibleSecrets(fewLeft).value).toEqual(['RRRRRG', 'RRRRRC']);
  expect(coach.hint(fewLeft).value).toEqual({ bet: 'RRRRRG', possible: 2, expectedBets: 1.5 });
});

it('guesses on a board with its own colours', () => {
  const coach = new Coach(board({ pegs: 3, colours: ['rouge', 'bleu', 'blanc', 'écru'] }));
  expect(new Guesser(coach).crack('blanc bleu écru').value.at(-1)).toEqual(clues('LBÉ:3:0')[0]);
});

it("knows a kata's board that is given as data, and throws for a bad board", () => {
  const coach = new Coach(BOARDS.allenamento);
  expect([coach.mode, coach.review('RNVG', []).value]).toEqual(['allenamento', { bets: [] }]);
  expect(() => new Coach({ ...BOARDS.classic, pegs: 7 })).toThrow('from 2 to 6 pegs');
});
