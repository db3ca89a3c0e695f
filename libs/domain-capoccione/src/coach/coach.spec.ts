import fc from 'fast-check';
import { anySequence, clues, everySequence, groupByClue } from '../../test/notation.js';
import { formatReply, markBet, MODES } from '../index.js';
import { gradeOf } from './grade.js';
import { Coach, solveBoard } from './index.js';
import { OPENING_BOOK } from './opening-book.js';

const coaches = { partita: new Coach(), allenamento: new Coach('allenamento') };

/** Follows the hints against every secret, and returns the number of bets that each took. */
function followHints(coach, secrets, history = []) {
  const { bet, possible } = coach.hint(history).value;
  expect(possible).toBe(secrets.length);
  const later = groupByClue(secrets, bet).flatMap((group) =>
    followHints(coach, group.secrets, [...history, group.clue]),
  );
  return secrets.includes(bet) ? [history.length + 1, ...later] : later;
}

const sum = (values) => values.reduce((a, b) => a + b, 0);

describe.each([
  ['allenamento', 905, 4],
  ['partita', 3954, 5],
])('in %s', (mode, total, worstCase) => {
  const { length } = MODES[mode];

  it(`the hints take ${total} bets over all secrets, and never more than ${worstCase}`, () => {
    const taken = followHints(coaches[mode], everySequence(length));
    expect([taken.length, sum(taken), Math.max(...taken)]).toEqual([4 ** length, total, worstCase]);
  });

  it.sweep('bets used = optimal average + bets lost - luck, and a best bet loses nothing', () => {
    fc.assert(
      fc.property(
        anySequence(length),
        fc.array(anySequence(length), { maxLength: 5 }),
        (secret, tries) => {
          const played = [...tries.filter((bet) => bet !== secret), secret];
          const { bets } = coaches[mode].review(secret, played).value;
          expect(total / 4 ** length + sum(bets.map((bet) => bet.betsLost - bet.luck))).toBeCloseTo(
            played.length,
            9,
          );
          expect(Math.min(...bets.map((bet) => bet.betsLost))).toBeGreaterThanOrEqual(0);
          const better = coaches[mode]
            .review(secret, played.with(-1, bets.at(-1).bestBet))
            .value.bets.at(-1);
          expect(better).toMatchObject({ betsLost: 0, grade: 'best' });
        },
      ),
      { numRuns: runs(25) },
    );
  });
});

it.each(Object.keys(OPENING_BOOK))('the opening book for %s is what the solver finds', (key) => {
  expect(OPENING_BOOK[key]).toEqual(solveBoard(...key.split('x').map(Number)));
});

describe('a hint', () => {
  it('is exact in the slowest position', () => {
    expect(coaches.partita.hint(clues('rrrrr:1:0')).value).toMatchObject({
      possible: 405,
      expectedBets: 1481 / 405,
    });
  });

  it('prefers a sure win near the twelfth bet, although that is slower on average', () => {
    const [early, late] = [1, 8].map((times) => clues(`${'RRRRR:2:0 '.repeat(times)} RRRRN:1:1`));
    const secrets = everySequence(5).filter((secret) =>
      early.every(
        ({ sequence, ...marks }) =>
          formatReply(markBet(secret, sequence), 5) === formatReply(marks, 5),
      ),
    );
    expect(Math.max(...followHints(coaches.partita, secrets, early))).toBe(2 + 4);
    expect(Math.max(...followHints(coaches.partita, secrets, late))).toBe(9 + 3);
    const expected = [early, late].map(
      (history) => coaches.partita.hint(history).value.expectedBets,
    );
    expect(expected).toEqual([86 / 32, 94 / 32]);
  });

  it('names a possible secret when no win is sure', () => {
    expect(coaches.partita.hint(clues('RRRRR:4:0')).value.bet).not.toMatch(/(R.*){4}/);
    expect(coaches.partita.hint(clues('RRRRR:4:0 '.repeat(11))).value.bet).toMatch(/(R.*){4}/);
  });

  it.each([
    ['RRRRR:0:1', 'impossible-reply', 'bet 1 (RRRRR) cannot get 0 OK and 1 QUASI from any secret'],
    ['RRNNV:1:1 RNVGG:4:1', 'impossible-reply', 'bet 2 (RNVGG)'],
    ['RRNNV:9:9', 'impossible-reply', 'bet 1'],
    ['RRNNV:-1:2', 'impossible-reply', 'bet 1'],
    [
      'RRRRR:0:0 GGGGG:1:0 RRRRN:3:0',
      'contradictory-replies',
      'bet 3 (RRRRN) cannot get 3 OK and 0 QUASI after what was replied to bet 1 (RRRRR):',
    ],
    ['RRRRR:1:0 RRNN:0:0', 'wrong-length', 'bet 2: expected 5'],
    ['RRRRR:5:0', 'game-over', 'bet 1 (RRRRR) won'],
    ['RRRRR:4:0 '.repeat(12), 'game-over', 'no bet is left'],
  ])('is refused after %s', (text, code, words) => {
    expect(coaches.partita.hint(clues(text)).refusal).toEqual({
      code,
      message: expect.stringContaining(words),
    });
  });
});

describe('a review', () => {
  it('separates skill from luck', () => {
    const { bets } = coaches.partita.review('RVGGN', ['RRRRR', 'NNVVG', 'RNVGG', 'RVGGN']).value;
    const row = (bet) => [
      bet.possibleBefore,
      bet.possibleAfter,
      bet.couldWin,
      bet.ruledOutBy,
      bet.betsLost.toFixed(4),
      bet.luck.toFixed(4),
      bet.grade,
    ];
    expect(bets.map(row)).toEqual([
      [1024, 405, true, null, '0.6201', '-0.1753', 'blunder'],
      [405, 38, false, 1, '0.0691', '0.0943', 'good'],
      [38, 2, false, 2, '0.3421', '0.4737', 'mistake'],
      [2, 1, true, null, '0.0000', '0.5000', 'best'],
    ]);
  });

  it('charges a whole bet for a repeated one, beyond the twelfth too', () => {
    const { bets } = coaches.partita.review('RVGGN', Array(14).fill('RRNNV')).value;
    expect(bets.at(-1)).toMatchObject({ betsLost: 1, luck: 0, ruledOutBy: 1 });
  });

  it.each([
    ['RVG', ['RRRRR'], 'the secret: expected 5'],
    ['RVGGN', ['RRRRR', 'RRRRX'], 'bet 2: "X"'],
    ['RVGGN', ['RVGGN', 'RRRRR'], 'bet 2 comes after bet 1 won'],
  ])('refuses %s with %j', (secret, bets, words) => {
    expect(coaches.partita.review(secret, bets).refusal.message).toContain(words);
  });

  it('grades by bets lost', () => {
    expect([0, 0.099, 0.1, 0.25, 0.5].map(gradeOf)).toEqual([
      'best',
      'good',
      'inaccuracy',
      'mistake',
      'blunder',
    ]);
  });
});

describe('in a long allenamento', () => {
  const coach = new Coach('allenamento');

  it('names the first reply that ruled a bet out', () => {
    const { bets } = coach.review('RNVG', [...Array(5000).fill('RRRR'), 'RNNN', 'RNNV']).value;
    expect(bets.slice(-3)).toMatchObject([
      { ruledOutBy: 1, possibleBefore: 108, betsLost: 1 },
      { ruledOutBy: null, possibleAfter: 12 },
      { ruledOutBy: 5001, possibleBefore: 12 },
    ]);
  });

  it('names only the replies in conflict', () => {
    const replies = clues(`NNNN:1:0 ${'RRRR:1:0 '.repeat(5000)} RRRR:2:0`);
    expect(coach.hint(replies).refusal.message).toMatch(/^bet 5002 .* replied to bet 2 \(RRRR\):/);
  });
});

it('throws for an unknown mode', () => {
  expect(() => new Coach('facile')).toThrow('there is no mode "facile"');
});

it('says where the limit of twelve changes what is best', () => {
  const wasted = Array(11).fill('RRRRR');
  const hint = coaches.partita.hint(clues('RRRRR:0:0 '.repeat(11))).value;
  expect(hint).toMatchObject({ possible: 243, isGamble: true });
  const review = (last) => coaches.partita.review('VGGNN', [...wasted, last]).value.bets;
  expect(review(hint.bet).at(-1).nearLimit).toEqual({ bestBet: hint.bet, grade: 'best' });
  expect(review('RNNVV').at(-1).nearLimit.grade).not.toMatch(/best|good/);
  expect(review('RNNVV')[1]).not.toHaveProperty('nearLimit');
});
