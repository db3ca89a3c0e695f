import fc from 'fast-check';
import { anyGame, anyRules, lastStep, log, logOf, THREE, TWO } from '../../test/notation.js';
import {
  checkMove,
  formatMove,
  openTable,
  parseMove,
  playMove,
  whoIsToAct,
  replayLog,
  tableAt,
} from '../index.js';

const hand = (player, cards) => ({ player, cards });

it('checks a move without playing it, and plays it in any letter case', () => {
  const table = openTable(['Alice', 'Bob'], { face: '7', colour: 'red' });
  expect(checkMove(table, parseMove('5 red alice'))).toBeUndefined();
  expect(checkMove(table, parseMove('5 blue Alice')).code).toBe('no-match');
  expect(playMove(table, parseMove('5 red ALICE')).table.hands).toEqual([6, 7]);
  expect(table.hands).toEqual([7, 7]);
});

it('parses and formats a move', () => {
  expect(formatMove(parseMove('Blue,WILD,Zoë # at last'))).toBe('joker blue Zoë');
  expect(parseMove('5 red')).toBeUndefined();
});

it.each([
  [
    `${THREE} / 7 red / draw Alice`,
    [],
    [
      { kind: 'drew', count: 1, ...hand('Alice', 8) },
      { kind: 'turn', player: 'Bob' },
    ],
  ],
  [`${THREE} / reverse red`, [], [{ kind: 'reversed' }, { kind: 'turn', player: 'Carol' }]],
  [
    `${THREE} / +4 red`,
    ['stacking'],
    [
      { kind: 'penalty-waiting', count: 4 },
      { kind: 'turn', player: 'Alice' },
    ],
  ],
  [
    `${THREE} / 7 red / +2 red Alice`,
    [],
    [
      { kind: 'played', card: { face: '+2', colour: 'red' }, ...hand('Alice', 6) },
      { kind: 'drew', count: 2, ...hand('Bob', 9) },
      { kind: 'passed-over', player: 'Bob' },
      { kind: 'turn', player: 'Carol' },
    ],
  ],
  [
    `${TWO} / 7 red${' / skip red Alice'.repeat(7)}`,
    [],
    [
      { kind: 'played', card: { face: 'skip', colour: 'red' }, ...hand('Alice', 0) },
      { kind: 'won', player: 'Alice' },
    ],
  ],
])('says what the last line of %s changed', (text, rules, changes) => {
  expect(lastStep(text, rules).changes).toEqual(changes);
});

it('gives the table at any line, and what ended the log', () => {
  const replay = replayLog(
    log(`${TWO} / 7 red / 5 red Alice / # a pause / draw Bob / 5 pink Alice`),
  );
  expect([3, 4, 6, 99].map((line) => tableAt(replay, line)?.hands)).toEqual([
    undefined,
    [7, 7],
    [6, 7],
    [6, 8],
  ]);
  expect(replay.error).toMatchObject({ line: 8, code: 'unknown-colour' });
  expect(replayLog('2 players').error).toMatchObject({ line: 1, code: 'too-few-names' });
});

it('changes nothing on an illegal move, and plays on from a stored table', () => {
  fc.assert(
    fc.property(anyGame, anyRules, (game, rules) => {
      const { steps } = replayLog(logOf(game), rules);
      steps.slice(1).forEach((step, i) => {
        const stored = JSON.stringify(steps[i].table);
        const outcome = playMove(JSON.parse(stored), step.move);
        expect(outcome.legal).toBe(step.fault === null);
        expect(JSON.stringify(outcome.table)).toBe(JSON.stringify(step.table));
        expect(JSON.stringify(step.table) === stored).toBe(!outcome.legal);
      });
    }),
    { numRuns: runs(50) },
  );
});

it('a stored table with a misspelt rule is a RangeError, and does not play on without it', () => {
  const table = { ...openTable(['Ada', 'Ben'], { face: '7', colour: 'red' }), rules: ['stackng'] };
  const play = () => playMove(table, parseMove('+2 red Ada'));
  expect(play).toThrow(RangeError);
  expect(play).toThrow('there is no rule "stackng"');
});

it('says who is to act: to play, to swap, or nobody once the round is won', () => {
  const after = (moves) => lastStep(`${TWO} / 2 cards / 5 red / ${moves}`, ['seven-zero']).table;
  expect(whoIsToAct(after('3 red Alice'))).toEqual({ seat: 1, player: 'Bob', to: 'play' });
  expect(whoIsToAct(after('7 red Alice'))).toEqual({ seat: 0, player: 'Alice', to: 'swap' });
  expect(whoIsToAct(after('skip red Alice / 3 red Alice'))).toBeNull();
});
