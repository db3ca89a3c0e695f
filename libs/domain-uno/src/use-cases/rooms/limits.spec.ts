import { createTestServer, dealt, logOf, valueOf } from '../../../test/rooms.js';
import { isRoom } from '../../index.js';

/** A bot that only draws and passes, so its round never ends. */
const neverPlays = ({ turn, you }) =>
  turn === you.name ? you.actions.find((action) => /^(draw|pass) /.test(action)) : undefined;

async function leftToBots(options, settings) {
  const table = await dealt({ pace: 0, rules: [], ...options }, settings);
  await table.rooms.leave(table.id, table.Ben);
  await table.rooms.leave(table.id, table.Ada);
  return table;
}

const movesIn = (log) => log.split('\n').filter((line) => /^(draw|pass) /.test(line)).length;

describe('the limits on bots', () => {
  it('the default bots finish a round when draw-again is the only rule', async () => {
    const { rooms, id } = await leftToBots({ rules: ['draw-again'] });
    expect((await valueOf(rooms.find(id))).status).toBe('round-over');
  });

  it('one request allows 2,000 actions, and the next request continues', async () => {
    const { store, rooms, id, Ben } = await leftToBots({}, { bot: neverPlays });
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

  it('one request allows slow bots two seconds', async () => {
    let asked = 0;
    const table = await dealt(
      { pace: 0, rules: [] },
      {
        bot(view) {
          asked++;
          table.advanceClock(100);
          return neverPlays(view);
        },
      },
    );
    await table.rooms.leave(table.id, table.Ben);
    await table.rooms.leave(table.id, table.Ada);
    expect(asked).toBe(21);
  });

  it.sweep('bots stop in a round of 10,000 lines, and the news says so', async () => {
    const { rooms, wait, openHandles, id } = await leftToBots({}, { bot: neverPlays });
    await rooms.watch(id, undefined, () => {});
    await wait(0);
    const { status, news } = await valueOf(rooms.find(id));
    expect([status, news.at(-1).text]).toEqual([
      'playing',
      'The bots stop, since this round does not end',
    ]);
    expect(movesIn(await logOf(rooms, id))).toBeLessThan(10_000);
    // Only the subscription is left, and no timer.
    expect(openHandles()).toBe(1);
  });

  it('a bot that throws is reported, and takes its first legal action', async () => {
    const bot = () => {
      throw new Error('no idea');
    };
    const { rooms, errors, id } = await leftToBots({}, { bot });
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

  it('is valid before and after the deal, also with an unknown field', async () => {
    const { rooms, store } = createTestServer();
    const { token, room } = await valueOf(rooms.open('Ada', { bots: 2 }));
    expect(isRoom((await store.load(room.id)).room)).toBe(true);
    await rooms.deal(room.id, token);
    expect(isRoom({ ...(await store.load(room.id)).room, later: 1 })).toBe(true);
  });

  it('is invalid if any one of its values is replaced by a list', async () => {
    const { store, id } = await dealt();
    const { json } = store.rows.get(id);
    const stillValid = [...pathsIn(JSON.parse(json))].filter((path) => {
      const room = JSON.parse(json);
      path.slice(0, -1).reduce((inner, key) => inner[key], room)[path.at(-1)] = [[[]]];
      return isRoom(room);
    });
    // Only the kind of an event is checked, because the domain never reads its other fields.
    expect(stillValid.filter((path) => path[2] !== 'event' || path[3] === 'kind')).toEqual([]);
  });
});
