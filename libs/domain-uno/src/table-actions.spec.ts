import fc from 'fast-check';
import { anyKataGame } from '../test/kata-games.js';
import { actionOf, logOf } from '../test/notation.js';
import { anyRules } from '../test/rule-sets.js';
import { checkAction, openTable, playAction, replayMatch } from './index.js';

const RED_SEVEN = { face: '7', colour: 'red' };

it('checks an action without playing it, and accepts a name in any letter case', () => {
  const table = openTable(['Alice', 'Bob'], RED_SEVEN);
  expect(checkAction(table, actionOf('5 red alice'))).toBeUndefined();
  expect(checkAction(table, actionOf('5 blue Alice')).code).toBe('no-match');
  expect(playAction(table, actionOf('5 red ALICE')).table.hands).toEqual([6, 7]);
  expect(table.hands).toEqual([7, 7]);
});

it('plays on from a table stored as JSON, and changes it only if the move is legal', () => {
  fc.assert(
    fc.property(anyKataGame, anyRules, (game, rules) => {
      const { steps } = replayMatch(logOf(game), { rules });
      for (let i = 1; i < steps.length; i++) {
        const before = JSON.stringify(steps[i - 1].table);
        const { table, fault } = playAction(JSON.parse(before), steps[i].action);
        const after = JSON.stringify(table);
        expect(fault).toEqual(steps[i].fault);
        expect(after).toBe(JSON.stringify(steps[i].table));
        expect(after === before).toBe(fault !== null);
      }
    }),
    { numRuns: runs(50) },
  );
});

it('throws a RangeError for a stored table with a misspelt rule, instead of ignoring the rule', () => {
  const table = { ...openTable(['Ada', 'Ben'], RED_SEVEN), rules: ['stackng'] };
  const play = () => playAction(table, actionOf('+2 red Ada'));
  expect(play).toThrow(RangeError);
  expect(play).toThrow('there is no rule "stackng"');
});

it('throws a RangeError for a setting that is out of range', () => {
  const open = () => openTable(['Ada', 'Ben'], RED_SEVEN, [], { cards: 1 });
  expect(open).toThrow(RangeError);
  expect(open).toThrow('cards must be');
});

it.each([
  [
    { kind: 'play', player: 'Ada', card: { face: 'banana', colour: 'red' } },
    'found "banana", expected a face',
  ],
  [{ kind: 'round', player: 'Ada', card: { face: '7', colour: 'pink' } }, 'expected a colour'],
  [{ kind: 'hand', player: 'Ada', cards: ['joker red'] }, 'a list of cards'],
  [{ kind: 'challenge', player: 'Ada' }, '"won" or "lost"'],
  [{ kind: 'swap', player: 'Ada' }, "the other player's name"],
  [{ kind: 'shout', player: 'Ada' }, 'a kind of action'],
  [undefined, "a player's name"],
])('throws a RangeError for the malformed action %j', (action, message) => {
  const play = () => playAction(openTable(['Ada', 'Ben'], RED_SEVEN), action);
  expect(play).toThrow(RangeError);
  expect(play).toThrow(message);
});
