import { fieldPathsOf, withoutField } from '../../test/fields.js';
import { MemoryGameStore } from '../memory/index.js';
import { completeGame, expectGameFieldsKept } from './complete-game.js';
import { describeGameStore } from './index.js';

function storeThatDrops(...paths) {
  const store = new MemoryGameStore();
  return {
    save: (game, buildsOn) => store.save(game, buildsOn),
    async load(id) {
      const stored = await store.load(id);
      return stored && { ...stored, game: paths.reduce(withoutField, stored.game) };
    },
  };
}

it.each(fieldPathsOf(completeGame('id')))('the suite fails a store that drops %s', async (path) => {
  const options = { everyWayToPlay: true, everyBoard: true };
  await expect(expectGameFieldsKept(storeThatDrops(path), options)).rejects.toThrow(/toEqual/);
});

it.each([
  ['hints', {}],
  ['retriedFrom', { everyWayToPlay: true }],
  ['board', { everyBoard: true }],
])('the suite fails a store that drops %s, with the options %j', async (path, options) => {
  await expect(expectGameFieldsKept(storeThatDrops(path), options)).rejects.toThrow(/toEqual/);
});

describeGameStore('A store written for 1.0.0', () =>
  storeThatDrops('daily', 'dodging', 'retriedFrom', 'board'),
);
describeGameStore('A store written for 1.1.0', () => storeThatDrops('board'), {
  everyWayToPlay: true,
});
