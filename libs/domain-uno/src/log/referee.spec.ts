import { log } from '../../test/notation.js';
import { Referee } from '../index.js';

it('a Referee skips a line that it cannot read, and can undo legal and illegal lines', () => {
  const referee = new Referee();
  expect(referee.end().code).toBe('empty-log');
  for (const line of ['2 players', 'Ada', 'Ben', '# go', 'R7']) referee.read(line);
  expect(referee.read('5 rde Ada').error.code).toBe('unknown-colour');
  expect(referee.read('5 red Ben').step.fault.code).toBe('not-your-turn');
  expect(referee.read('5r ada').remarks).toBe('# Ada 6 cards left\n# Ben to play\n');

  expect(referee.undo()).toBe('5 red Ada');
  expect(referee.undo()).toBe('5 red Ben');
  expect(referee.table.hands).toEqual([7, 7]);
  expect(referee.transcript).toBe(log('2 players / Ada / Ben / 7 red / # Ada to play'));
});
