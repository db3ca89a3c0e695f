import fc from 'fast-check';
import { anyKataGame } from '../../test/kata-games.js';
import { lastStep, logOf, TWO } from '../../test/notation.js';
import { anyRules } from '../../test/rule-sets.js';
import { checkMove, formatMove, openTable, parseMove, playMove, replayLog } from '../index.js';

const table = openTable(['Alice', 'Bob'], { face: '7', colour: 'red' });

it('parseMove reads any spelling of a card or a draw, and formatMove writes the standard one', () => {
  expect(formatMove(parseMove('Blue,WILD,Zoë # at last'))).toBe('joker blue Zoë');
  expect(formatMove(parseMove('DRAW Bob'))).toBe('draw Bob');
});

it.each(['5 red', 'uno Alice', 'round Alice 7 red'])(
  'parseMove returns undefined for %s',
  (text) => {
    expect(parseMove(text)).toBeUndefined();
  },
);

it('checkMove returns the fault of an illegal move, and undefined for a legal one', () => {
  expect(checkMove(table, parseMove('5 red alice'))).toBeUndefined();
  expect(checkMove(table, parseMove('5 blue Alice')).code).toBe('no-match');
});

describe('playMove', () => {
  it('returns a new table after a legal move', () => {
    expect(playMove(table, parseMove('5 red ALICE'))).toMatchObject({
      legal: true,
      table: { hands: [6, 7] },
    });
    expect(table.hands).toEqual([7, 7]);
  });

  it('returns the fault and the same table after an illegal move', () => {
    const outcome = playMove(table, parseMove('draw Bob'));
    expect(outcome).toMatchObject({ legal: false, fault: { code: 'not-your-turn' } });
    expect(outcome.table).toBe(table);
  });

  it('leaves out the events that version 1.0.0 did not have', () => {
    const beforeLastCard = `${TWO} / 2 cards / 7 red / hand Bob 1 blue, 2 blue / skip red Alice`;
    const { events } = lastStep(`${beforeLastCard} / 1 red Alice`);
    const { changes } = playMove(lastStep(beforeLastCard).table, parseMove('1 red Alice'));
    expect(events.map(({ kind }) => kind)).toEqual(['played', 'won', 'scored']);
    expect(changes).toEqual(events.slice(0, 2));
  });

  it('agrees with replayLog on any game, from tables stored as JSON', () => {
    fc.assert(
      fc.property(anyKataGame, anyRules, (game, rules) => {
        const { steps } = replayLog(logOf(game), rules);
        for (let i = 1; i < steps.length; i++) {
          const outcome = playMove(JSON.parse(JSON.stringify(steps[i - 1].table)), steps[i].move);
          expect(outcome.legal).toBe(steps[i].fault === null);
          expect(JSON.stringify(outcome.table)).toBe(JSON.stringify(steps[i].table));
        }
      }),
      { numRuns: runs(50) },
    );
  });

  it.each([
    [{ ...table, rules: ['stackng'] }, parseMove('+2 red Alice'), 'there is no rule "stackng"'],
    [
      table,
      { kind: 'play', player: 'Alice', card: { face: 'banana', colour: 'red' } },
      'found "banana", expected a face',
    ],
  ])('throws a RangeError for an unknown rule or face (%#)', (storedTable, move, message) => {
    expect(() => playMove(storedTable, move)).toThrow(RangeError);
    expect(() => playMove(storedTable, move)).toThrow(message);
  });
});
