import { dealt, valueOf } from '../../../test/rooms.js';

async function watched(options) {
  const table = await dealt({ rules: [], ...options });
  const seen = [];
  const watch = () =>
    table.rooms.watch(table.id, undefined, ({ version, players }) =>
      seen.push(`${version}: ${players.map(({ cards }) => cards)}`),
    );
  await watch();
  await table.wait(0);
  return { ...table, seen, watch, backup: table.store.rows.get(table.id) };
}

/** Lets `skipped` calls by, and holds back the answer to the next. Gives the way to let it go. */
function holdNext(store, method, skipped = 0) {
  const real = store[method];
  let finish;
  const finished = new Promise((resolve) => (finish = resolve));
  store[method] = (...args) => {
    if (skipped-- > 0) return real(...args);
    store[method] = real;
    return real(...args).then((answer) => finished.then(() => answer));
  };
  return finish;
}

describe('a watcher', () => {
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
    const finish = holdNext(store, 'load');
    notifier.publish(id, 2);
    await anotherServer().act(id, Ada, 'draw Ada');
    const versions = [];
    await rooms.watch(id, undefined, ({ version }) => versions.push(version));
    finish();
    await wait(0);
    expect(versions).toEqual([4]);
  });

  it.each([
    ['during a slow load that has seen it', ['save', 'load']],
    ['after a slow load that has missed it', ['load', 'save']],
  ])("hears another's change although its own save is answered %s", async (_, order) => {
    const table = await watched({ clock: 30 });
    const { rooms, anotherServer, store, notifier, wait, seen, id, Ada, Ben } = table;
    const start = {
      save: () => rooms.act(id, Ada, 'draw Ada'),
      load: () => notifier.publish(id, 2),
    };
    const finishes = [];
    for (const method of order) {
      finishes.push(holdNext(store, method));
      start[method]();
      await wait(0);
    }
    await anotherServer().act(id, Ben, 'draw Ben');
    for (const finish of finishes) {
      finish();
      // Unlike `wait`, this runs no timer.
      await new Promise(setImmediate);
    }
    await wait(0);
    expect(seen.at(-1)).toBe('5: 8,8');
  });

  it('is not taken back by a save that is answered late', async () => {
    const { rooms, anotherServer, store, wait, seen, id, Ada, Ben } = await watched();
    const finish = holdNext(store, 'save');
    const acting = rooms.act(id, Ada, 'draw Ada');
    await wait(0);
    await anotherServer().act(id, Ben, 'draw Ben');
    await wait(0);
    finish();
    await acting;
    await wait(0);
    expect(seen).toEqual(['3: 7,7', '5: 8,8']);
  });
});

describe('a watcher whose first load is overtaken by a change', () => {
  async function overtaken() {
    // The clock gives a later load to plan, which must not take the place of the one that is owed.
    const table = await watched({ clock: 30 });
    const versions = [];
    const finish = holdNext(table.store, 'load');
    const watching = table.rooms.watch(table.id, undefined, ({ version }) =>
      versions.push(version),
    );
    await table.wait(0);
    return { ...table, versions, arrive: () => (finish(), watching) };
  }

  it('catches up, although another comes right after', async () => {
    const { rooms, wait, watch, arrive, versions, id, Ada } = await overtaken();
    await rooms.act(id, Ada, 'draw Ada');
    await wait(0);
    await arrive();
    await watch();
    await wait(0);
    expect(versions).toEqual([3, 4]);
  });

  it('catches up, although the change is told twice', async () => {
    const { anotherServer, store, notifier, wait, arrive, versions, id, Ada } = await overtaken();
    const finish = holdNext(store, 'load', 1);
    await anotherServer().act(id, Ada, 'draw Ada');
    await arrive();
    notifier.publish(id, 4);
    finish();
    await wait(0);
    expect(versions).toEqual([3, 4]);
  });

  it('catches up, although the load of that change has failed', async () => {
    const { anotherServer, store, wait, arrive, versions, id, Ada } = await overtaken();
    const { load } = store;
    let loads = 0;
    store.load = (each) => (++loads === 2 ? Promise.reject(new Error('away')) : load(each));
    await anotherServer().act(id, Ada, 'draw Ada');
    await wait(0);
    await arrive();
    await wait(1000);
    expect(versions).toEqual([3, 4]);
  });
});

describe('servers that watch bots at play', () => {
  async function leftToBots() {
    const bot = ({ turn, you }) => (turn === you.name ? `draw ${turn}` : undefined);
    const table = await dealt({ rules: [], pace: 1000 }, { bot });
    await table.rooms.leave(table.id, table.Ada);
    await table.rooms.leave(table.id, table.Ben);
    const seen = [];
    await table.rooms.watch(table.id, undefined, ({ players }) =>
      seen.push(`${players.map(({ cards }) => cards)}`),
    );
    return { ...table, seen };
  }

  it('load nothing for the echo of a move of their own', async () => {
    const { store, notifier, wait, id } = await leftToBots();
    await wait(1000);
    const { version } = await store.load(id);
    const { load } = store;
    let loads = 0;
    store.load = (each) => (loads++, load(each));
    notifier.publish(id, version);
    await wait(0);
    expect(loads).toBe(0);
  });

  it('give a head start to whoever has won a race, and take over when it stops', async () => {
    const { anotherServer, store, wait, seen, id } = await leftToBots();
    const stop = await valueOf(anotherServer().watch(id, undefined, Boolean));
    await wait(999);
    const finish = holdNext(store, 'load');
    await wait(1);
    finish();
    await wait(0);
    stop();
    await wait(1099);
    expect(seen).toEqual(['7,7', '8,7']);
    await wait(1);
    expect(seen.at(-1)).toBe('8,8');
    await wait(1000);
    expect(seen.at(-1)).toBe('9,8');
  });
});
