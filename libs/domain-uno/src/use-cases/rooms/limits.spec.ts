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
