import fc from 'fast-check';
import { anySequence } from '../../test/notation.js';
import { arrenditi, lastReply, MODES, newGame, scommetti, viewGame } from '../index.js';
import { BOARDS, LAST_STEP, newStepGame, playLine, stepTitle } from '../index.js';

/** The replies to some lines, with a refusal as its code in brackets. */
function play(upTo, lines, choice) {
  let game = newStepGame(upTo, choice).value;
  return lines.flatMap((line) => {
    const answer = playLine(game, line);
    if (!answer.ok) return `(${answer.refusal.code})`;
    game = answer.value.game;
    return answer.value.reply ?? [];
  });
}
const surrenderReply = (secret) => `Game over! La Sequenza Segreta era: ${secret}`;
const twelveWrongBets = 'RRRRN, GGGGG, '.repeat(12);
const nada = (times) => Array(times).fill('Nada!');

it.each([
  [1, 'RRRRR, arrenditi, arrenditi', ['(not-yet)', 'Game over!', '(game-over)']],
  [2, 'NNNNN, arrenditi', ['(not-yet)', surrenderReply('RVGGN')]],
  [3, 'arrenditi', [surrenderReply('RVGGN')]],
  [
    3,
    'NNNN, nero nero nero nero nero, GGGGG, arrenditi',
    ['(wrong-length)', '(not-yet)', surrenderReply('NNNNN')],
  ],
  [
    4,
    'RVGGN, rvggn, NNNNN, arrenditi',
    ['(factory-sequence)', '(factory-sequence)', surrenderReply('NNNNN')],
  ],
  [5, 'scommetti RVGGN', ['Bravone!']],
  [5, ', RVGGN', ['Bravone!']],
  [
    5,
    'RRRRN, GGGGG, arrenditi, RVGGN, GGGGG, GGGGG',
    ['Nada!', '(no-secret)', '(factory-sequence)', 'Bravone!'],
  ],
  [5, `${twelveWrongBets}NNNNN, arrenditi`, [...nada(12), surrenderReply('NNNNN')]],
  [6, `${twelveWrongBets}NNNNN`, [...nada(11), 'Game over', '(game-over)']],
  [7, 'arrenditi, RVGGN, aiuto, RVGGN', ['(no-secret)', '(hints-off)', 'Bravone!']],
  [8, 'RVNGG, GVRGV, RVRVR, VRVRV', ['2', '0']],
  [9, 'RGRGV, RNRNV, RRRRR, VVVVV', ['RRV', '']],
  [10, 'RGRGV, RNRNV, GGGGG, GGG', ['RRV', 'GG', '(wrong-length)']],
  [11, 'RRNNV, RRVNN, NGGGG', ['OK,OK,OK', '']],
  [12, 'RRNNV, RRVNN, NGGGG', ['OK,OK,OK QUASI,QUASI', ' QUASI']],
])('plays requirement %i: %s', (upTo, lines, replies) => {
  expect(play(upTo, lines.split(', '))).toEqual(replies);
});

it.each([
  [0, {}, 'no-such-step'],
  [14, {}, 'no-such-step'],
  [1.5, {}, 'no-such-step'],
  [12, { mode: 'allenamento' }, 'not-yet'],
  [12, { mode: 'facile' }, 'unknown-mode'],
  [12, { daily: '2026-12-25' }, 'conflicting-options'],
  [12, { dodging: true }, 'conflicting-options'],
  [2, { secret: 'NNNNN' }, 'not-yet'],
  [4, { secret: 'RVGGN' }, 'factory-sequence'],
])('refuses requirement %d with %j', (upTo, choice, code) => {
  expect(newStepGame(upTo, choice).refusal.code).toBe(code);
});

it('has a title for each requirement, and no more', () => {
  expect([stepTitle(LAST_STEP), stepTitle(LAST_STEP + 1)]).toEqual([
    expect.stringContaining('allenamento'),
    undefined,
  ]);
});

it.each(Object.keys(MODES))(
  'after the last requirement, gives the same replies as the final game, in %s',
  (mode) => {
    const sequence = anySequence(MODES[mode].length);
    const games = sequence.chain((secret) => {
      const other = fc.constantFrom(secret, 'arrenditi', 'RN', 'viola');
      const move = fc.oneof({ arbitrary: sequence, weight: 9 }, other);
      return fc.tuple(fc.constant(secret), fc.array(move, { maxLength: 20, size: 'max' }));
    });
    const expectSameReplies = ([secret, moves]) => {
      let game = newGame('', secret, { mode }).value;
      const replies = moves.map((move) => {
        const after = move === 'arrenditi' ? arrenditi(game) : scommetti(game, move);
        if (!after.ok) return `(${after.refusal.code})`;
        game = after.value;
        return lastReply(viewGame(game));
      });
      expect(play(LAST_STEP, [secret, ...moves], { mode })).toEqual(replies);
    };
    fc.assert(fc.property(games, expectSameReplies), { seed: 13, numRuns: runs(300) });
  },
);

it("takes one of the kata's boards in place of a mode, and refuses any other board", () => {
  expect(newStepGame(13, { board: BOARDS.allenamento }).value.mode).toBe('allenamento');
  expect(newStepGame(12, { board: BOARDS.allenamento }).refusal.code).toBe('not-yet');
  expect(newStepGame(13, { board: BOARDS.classic }).refusal.code).toBe('conflicting-options');
});
