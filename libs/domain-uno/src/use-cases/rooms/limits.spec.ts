import { dealt, hosting, logOf, valueOf } from '../../../test/rooms.js';
import { isRoom } from '../../index.js';

const stubborn = ({ turn, you }) =>
  turn === you.name ? you.actions.find((action) => /^(draw|pass) /.test(action)) : undefined;

async function abandoned(options, settings) {
  const table = await dealt({ pace: 0, rules: [], ...options }, settings);
  await table.rooms.leave(table.id, table.Ben);
  await table.rooms.leave(table.id, table.Ada);
  return table;
}

const movesIn = (log) => log.split('\n').filter((line) => /^(draw|pass) /.test(line)).length;

describe('what bots can cost', () => {
  it("the house's finish a round under draw-again alone", async () => {
    const { rooms, id } = await abandoned({ rules: ['draw-again'] });
    expect((await valueOf(rooms.find(id))).status).toBe('round-over');
  });

  it('a request gives them 2,000 actions, and the next one goes on', async () => {
    const { store, rooms, id, Ben } = await abandoned({}, { bot: stubborn });
    const moves = () =>
      movesIn(
        store.rows
          .get(id)
          .entries.flatMap(({ lines }) => lines)
          .join('\n'),
      );
    expect(moves()).toBe(2000);
    await rooms.find(id);
    expect(moves()).toBe(4000);
    await rooms.leave(id, Ben);
    expect(moves()).toBe(6000);
  });

  it('a request gives slow ones two seconds', async () => {
    let asked = 0;
    const table = await dealt(
      { pace: 0, rules: [] },
      { bot: (view) => (asked++, table.spend(100), stubborn(view)) },
    );
    await table.rooms.leave(table.id, table.Ben);
    await table.rooms.leave(table.id, table.Ada);
    expect(asked).toBe(21);
  });

  it.sweep('they stop in a round of 10,000 lines, and the room says so', async () => {
    const { rooms, wait, held, id } = await abandoned({}, { bot: stubborn });
    await rooms.watch(id, undefined, () => {});
    await wait(0);
    const { status, news } = await valueOf(rooms.find(id));
    expect([status, news.at(-1).text]).toEqual([
      'playing',
      'The bots stop, since this round does not end',
    ]);
    expect(movesIn(await logOf(rooms, id))).toBeLessThan(10_000);
    // The subscription, and no timer.
    expect(held()).toBe(1);
  });

  it('one that throws is reported, and takes its first action', async () => {
    const bot = () => {
      throw new Error('no idea');
    };
    const { rooms, errors, id } = await abandoned({}, { bot });
    expect((await valueOf(rooms.find(id))).status).toBe('round-over');
    expect(new Set(errors)).toEqual(new Set(['no idea']));
  });
});

describe('a watcher', () => {
  async function watched() {
    const table = await dealt({ rules: [] });
    const seen = [];
    const watch = () =>
      table.rooms.watch(table.id, undefined, ({ version, players }) =>
        seen.push(`${version}: ${players.map(({ cards }) => cards)}`),
      );
    await watch();
    await table.wait(0);
    return { ...table, seen, watch, backup: table.store.rows.get(table.id) };
  }

  it('that throws, at once or later, is reported and holds up no other', async () => {
    const { rooms, wait, errors, seen, id, Ada } = await watched();
    await rooms.watch(id, undefined, () => JSON.parse('{'));
    await rooms.watch(id, undefined, () => Promise.reject(new Error('later')));
    await rooms.act(id, Ada, 'draw Ada');
    await wait(0);
    expect([errors.length, seen]).toEqual([4, ['3: 7,7', '4: 8,7']]);
  });

  it("is shown its own process's change without another load", async () => {
    const { rooms, store, wait, seen, id, Ada } = await watched();
    const { load } = store;
    let loads = 0;
    store.load = (each) => (loads++, load(each));
    await rooms.act(id, Ada, 'draw Ada');
    await wait(0);
    expect([loads, seen]).toEqual([1, ['3: 7,7', '4: 8,7']]);
  });

  it('hears of a room that cannot be shown', async () => {
    const { rooms, store, notifier, wait, id, backup } = await watched();
    const failures = [];
    await rooms.watch(id, undefined, Boolean, (error) => failures.push(error.name));
    const room = JSON.parse(backup.json);
    store.rows.set(id, {
      json: JSON.stringify({ ...room, match: { ...room.match, table: null } }),
      entries: [...backup.entries, {}],
    });
    notifier.publish(id, 4);
    await wait(0);
    expect(failures).toEqual(['TypeError']);
  });

  it.each([
    ['from the notifier', ({ notifier, id }) => notifier.publish(id, 3), ['3: 7,7']],
    ['through a newcomer', ({ watch }) => watch(), ['3: 7,7', '3: 7,7']],
    ['from a change that repeats a version', (it) => it.rooms.leave(it.id, it.Ben), ['4: 7,7']],
  ])('learns of a restored room %s', async (_, then, expected) => {
    const table = await watched();
    await table.rooms.act(table.id, table.Ada, 'draw Ada');
    await table.wait(0);
    table.store.rows.set(table.id, table.backup);
    await then(table);
    await table.wait(0);
    expect(table.seen).toEqual(['3: 7,7', '4: 8,7', ...expected]);
  });

  it('who comes during a slow load is not taken back by it', async () => {
    const { rooms, anotherServer, store, notifier, wait, id, Ada } = await watched();
    const { load } = store;
    let finish;
    store.load = () => {
      store.load = load;
      return load(id).then((stored) => new Promise((resolve) => (finish = () => resolve(stored))));
    };
    notifier.publish(id, 2);
    await anotherServer().act(id, Ada, 'draw Ada');
    const versions = [];
    await rooms.watch(id, undefined, ({ version }) => versions.push(version));
    finish();
    await wait(0);
    expect(versions).toEqual([4]);
  });
});

describe('a stored room', () => {
  function* pathsIn(value, path = []) {
    for (const [key, inner] of Object.entries(value)) {
      yield [...path, key];
      if (typeof inner === 'object' && inner) yield* pathsIn(inner, [...path, key]);
    }
  }

  it('is whole before and after the deal, also with a field that it does not know', async () => {
    const { rooms, store } = hosting();
    const { token, room } = await valueOf(rooms.open('Ada', { bots: 2 }));
    expect(isRoom((await store.load(room.id)).room)).toBe(true);
    await rooms.deal(room.id, token);
    expect(isRoom({ ...(await store.load(room.id)).room, later: 1 })).toBe(true);
  });

  it('is not whole once any one of its values is replaced by a list', async () => {
    const { store, id } = await dealt();
    const { json } = store.rows.get(id);
    const stillWhole = [...pathsIn(JSON.parse(json))].filter((path) => {
      const room = JSON.parse(json);
      path.slice(0, -1).reduce((inner, key) => inner[key], room)[path.at(-1)] = [[[]]];
      return isRoom(room);
    });
    // Of an event, only the kind is checked: nothing but its host reads the rest.
    expect(stillWhole.filter((path) => path[2] !== 'event' || path[3] === 'kind')).toEqual([]);
  });
});
