import { dealt, valueOf } from '../../../test/rooms.js';

/** A dealt room with a spectator. `seen` lists each view as "version: the sizes of the hands". */
async function watchedRoom(options) {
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

/**
 * Delays the answer to one call of a store's method, after `skipped` normal calls. The store does
 * its work at once. Returns a function that releases the answer.
 */
function delayNextAnswer(store, method, skipped = 0) {
  const real = store[method];
  let finish;
  const finished = new Promise((resolve) => {
    finish = resolve;
  });
  store[method] = (...args) => {
    if (skipped-- > 0) return real(...args);
    store[method] = real;
    return real(...args).then((answer) => finished.then(() => answer));
  };
  return finish;
}

describe('a watcher', () => {
  it('that throws or rejects is reported, and does not block the others', async () => {
    const { rooms, wait, errors, seen, id, Ada } = await watchedRoom();
    await rooms.watch(id, undefined, () => JSON.parse('{'));
    await rooms.watch(id, undefined, () => Promise.reject(new Error('later')));
    await rooms.act(id, Ada, 'draw Ada');
    await wait(0);
    expect([errors.length, seen]).toEqual([4, ['3: 7,7', '4: 8,7']]);
  });

  it("is shown its own process's change without another load", async () => {
    const { rooms, store, wait, seen, id, Ada } = await watchedRoom();
    const { load } = store;
    let loads = 0;
    store.load = (roomId) => {
      loads++;
      return load(roomId);
    };
    await rooms.act(id, Ada, 'draw Ada');
    await wait(0);
    expect([loads, seen]).toEqual([1, ['3: 7,7', '4: 8,7']]);
  });

  it('gets a failure if the stored room is damaged', async () => {
    const { rooms, store, notifier, wait, id, backup } = await watchedRoom();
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
    ['when another watcher arrives', ({ watch }) => watch(), ['3: 7,7', '3: 7,7']],
    [
      'from a change that repeats a version',
      ({ rooms, id, Ben }) => rooms.leave(id, Ben),
      ['4: 7,7'],
    ],
  ])('learns of a restored room %s', async (_, trigger, expected) => {
    const table = await watchedRoom();
    await table.rooms.act(table.id, table.Ada, 'draw Ada');
    await table.wait(0);
    table.store.rows.set(table.id, table.backup);
    await trigger(table);
    await table.wait(0);
    expect(table.seen).toEqual(['3: 7,7', '4: 8,7', ...expected]);
  });

  it("that arrives during a slow load is not shown that load's older room", async () => {
    const { rooms, anotherServer, store, notifier, wait, id, Ada } = await watchedRoom();
    const finish = delayNextAnswer(store, 'load');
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
  ])(
    "sees another server's change although its own server's save is answered %s",
    async (_, order) => {
      const table = await watchedRoom({ clock: 30 });
      const { rooms, anotherServer, store, notifier, wait, seen, id, Ada, Ben } = table;
      const start = {
        save: () => rooms.act(id, Ada, 'draw Ada'),
        load: () => notifier.publish(id, 2),
      };
      const finishes = [];
      for (const method of order) {
        finishes.push(delayNextAnswer(store, method));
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
    },
  );

  it('is not shown an older room when a save is answered late', async () => {
    const { rooms, anotherServer, store, wait, seen, id, Ada, Ben } = await watchedRoom();
    const finish = delayNextAnswer(store, 'save');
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
    // The clock schedules a later load, which must not replace the load that is needed now.
    const table = await watchedRoom({ clock: 30 });
    const versions = [];
    const finish = delayNextAnswer(table.store, 'load');
    const watching = table.rooms.watch(table.id, undefined, ({ version }) =>
      versions.push(version),
    );
    await table.wait(0);
    const finishFirstLoad = () => {
      finish();
      return watching;
    };
    return { ...table, versions, finishFirstLoad };
  }

  it('catches up, although another watcher arrives right after it', async () => {
    const { rooms, wait, watch, finishFirstLoad, versions, id, Ada } = await overtaken();
    await rooms.act(id, Ada, 'draw Ada');
    await wait(0);
    await finishFirstLoad();
    await watch();
    await wait(0);
    expect(versions).toEqual([3, 4]);
  });

  it('catches up, although the change is notified twice', async () => {
    const { anotherServer, store, notifier, wait, finishFirstLoad, versions, id, Ada } =
      await overtaken();
    const finish = delayNextAnswer(store, 'load', 1);
    await anotherServer().act(id, Ada, 'draw Ada');
    await finishFirstLoad();
    notifier.publish(id, 4);
    finish();
    await wait(0);
    expect(versions).toEqual([3, 4]);
  });

  it('catches up, although the load of that change has failed', async () => {
    const { anotherServer, store, wait, finishFirstLoad, versions, id, Ada } = await overtaken();
    const { load } = store;
    let loads = 0;
    store.load = (roomId) => (++loads === 2 ? Promise.reject(new Error('away')) : load(roomId));
    await anotherServer().act(id, Ada, 'draw Ada');
    await wait(0);
    await finishFirstLoad();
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

  it('do not load the room when they are notified of their own move again', async () => {
    const { store, notifier, wait, id } = await leftToBots();
    await wait(1000);
    const { version } = await store.load(id);
    const { load } = store;
    let loads = 0;
    store.load = (roomId) => {
      loads++;
      return load(roomId);
    };
    notifier.publish(id, version);
    await wait(0);
    expect(loads).toBe(0);
  });

  it('let the winner of a race go first, and take over when it stops', async () => {
    const { anotherServer, store, wait, seen, id } = await leftToBots();
    const stop = await valueOf(anotherServer().watch(id, undefined, Boolean));
    await wait(999);
    const finish = delayNextAnswer(store, 'load');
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
