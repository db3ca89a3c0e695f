import { clues } from '../../test/notation.js';
import { Coach, Guesser } from './index.js';

const coach = new Coach();

it('finds a given secret, and refuses an invalid one', () => {
  expect(new Guesser(coach).crack('rvggn').value).toEqual(clues('RRNNV:1:2 RVRGG:3:1 RVGGN:5:0'));
  expect(new Guesser(coach).crack('RV').refusal.code).toBe('wrong-length');
});

it('is stuck on replies that cannot all be true, until one is corrected', () => {
  const guesser = new Guesser(coach);
  const hear = (line) => [guesser.hear(line).refusal?.code, guesser.status, guesser.next?.bet];
  expect(['what?', '', '3 0', 'correct 7 OK', 'Bravone!'].map(hear)).toEqual([
    ['unreadable-reply', 'guessing', 'RRNNV'],
    [undefined, 'guessing', 'GGGGG'],
    ['contradictory-replies', 'stuck', undefined],
    ['no-such-bet', 'stuck', undefined],
    [undefined, 'done', undefined],
  ]);
  expect(guesser.bets).toEqual(clues('RRNNV:0:0 GGGGG:5:0'));
});

it('takes back the last reply, even one that made it stuck', () => {
  const guesser = new Guesser(coach);
  for (const reply of ['', '3 0']) guesser.hear(reply);
  expect([guesser.undo(), guesser.undo()]).toEqual(clues('GGGGG:3:0 RRNNV:0:0'));
  expect([guesser.undo(), guesser.status, guesser.next.bet]).toEqual([
    undefined,
    'guessing',
    'RRNNV',
  ]);
});
