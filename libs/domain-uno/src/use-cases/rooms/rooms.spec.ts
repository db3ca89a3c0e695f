import { reader } from '../../../test/notation.js';
import {
  codeOf,
  createTestServer,
  dealt,
  logOf,
  playRound,
  seat,
  valueOf,
} from '../../../test/rooms.js';
import { checkLog } from '../../index.js';

describe('before the deal', () => {
  it('people and bots sit down and leave, and the next person becomes the host', async () => {
    const { rooms, id, Ada, Ben } = await seat({ bots: 1 });
    await rooms.addBot(id, Ada);
    await rooms.remove(id, Ada, 'alice');
    expect(await valueOf(rooms.leave(id, Ada))).toMatchObject({
      status: 'waiting',
      version: 5,
      host: 'Ben',
      you: null,
      players: [
        { name: 'Ben', bot: false },
        { name: 'Bob', bot: true },
      ],
    });
    expect(await codeOf(rooms.find(id, Ada))).toBe('bad-token');
    expect((await valueOf(rooms.leave(id, Ben))).host).toBeNull();
  });

  it.each([
    ['table-not-found', ({ rooms }) => rooms.join('nowhere', 'Cleo')],
    ['table-not-found', ({ rooms }) => rooms.watch('nowhere', undefined, () => {})],
    ['duplicate-name', ({ rooms, id }) => rooms.join(id, 'ADA')],
    ['bad-name', ({ rooms, id }) => rooms.join(id, 'Cleo\n5 red Ada')],
    ['bad-token', ({ rooms, id }) => rooms.deal(id, 'guess')],
    ['bad-token', ({ rooms, id }) => rooms.act(id, 'guess', 'draw Ada')],
    ['bad-token', ({ rooms, id }) => rooms.log(id, 'guess')],
    ['not-the-host', ({ rooms, id, Ben }) => rooms.deal(id, Ben)],
    ['not-the-host', ({ rooms, id, Ben }) => rooms.addBot(id, Ben)],
    ['not-the-host', ({ rooms, id, Ben }) => rooms.remove(id, Ben, 'Ada')],
    ['unknown-player', ({ rooms, id, Ada }) => rooms.remove(id, Ada, 'Zed')],
    ['unknown-player', ({ rooms, id, Ada }) => rooms.handOver(id, Ada, 'Zed')],
    ['not-dealt', ({ rooms, id, Ada }) => rooms.act(id, Ada, 'draw Ada')],
    ['match-not-over', ({ rooms, id, Ada }) => rooms.rematch(id, Ada)],
    ...[{ pace: 60_001 }, { bots: -1 }, { bots: 10 }, { cards: 0 }].map((options) => [
      'bad-option',
      ({ rooms }) => rooms.open('Ada', options),
    ]),
  ])('a request that is refused with %s changes nothing (case %#)', async (code, request) => {
    const table = await seat();
    const before = [...table.store.rows];
    expect(await codeOf(request(table))).toBe(code);
    expect([...table.store.rows]).toEqual(before);
  });

  it("accepts an app's own tokens, and gives each token one seat", async () => {
    const { rooms } = createTestServer();
    const { room } = await valueOf(rooms.open('Ada', {}, 'user 1'));
    await rooms.join(room.id, 'Ben', 'user 2');
    expect(await codeOf(rooms.join(room.id, 'Cleo', 'user 2'))).toBe('duplicate-name');
    expect((await valueOf(rooms.find(room.id, 'user 2'))).you.name).toBe('Ben');
  });

  it.each([
    ['A\u00adda', 'duplicate-name'],
    ['Ada\u200d', 'duplicate-name'],
    ['\u2060ben\ufe0f', 'duplicate-name'],
    ['Ada\u2800', 'duplicate-name'],
    ['\u3164', 'bad-name'],
    ['\uffa0\u115f', 'bad-name'],
    ['\u2800', 'bad-name'],
    ['علی\u200cرضا', undefined],
    ['👩\u200d🚀', undefined],
    ['❤\ufe0f', undefined],
  ])('tells names apart as people see them: %j', async (name, code) => {
    const { rooms, id } = await seat();
    expect(await codeOf(rooms.join(id, name))).toBe(code);
  });

  it('tells flags apart, and gives no bot a name that looks taken', async () => {
    const { rooms, id, Ada } = await seat();
    const tag = (letter) => String.fromCodePoint(0xe0000 + letter.charCodeAt(0));
    for (const land of ['gbeng', 'gbsct'])
      await valueOf(rooms.join(id, `🏴${[...land].map(tag).join('')}\u{e007f}`));
    await valueOf(rooms.join(id, 'Ali\u00adce'));
    expect((await valueOf(rooms.addBot(id, Ada))).players.at(-1).name).toBe('Bob');
  });

  it('still deals to players with look-alike names whom an earlier release has seated', async () => {
    const { rooms, store, id, Ada } = await seat();
    const row = store.rows.get(id);
    row.json = row.json.replace('"Ben"', '"A\u00adda"');
    expect((await valueOf(rooms.deal(id, Ada))).status).toBe('playing');
  });

  it('lets no guest replace a host who is watching, on any server', async () => {
    const { rooms, anotherServer, wait, id, Ada, Ben } = await seat();
    await wait(90_000);
    const stop = await valueOf(anotherServer().watch(id, Ada, () => {}));
    for (const ms of [0, 59_000, 600_000]) {
      await wait(ms);
      expect(await codeOf(rooms.handOver(id, Ben, 'Ada'))).toBe('too-soon');
    }
    stop();
    await valueOf(rooms.watch(id, Ben, () => {}));
    await wait(60_000);
    expect((await valueOf(rooms.handOver(id, Ben, 'Ada'))).host).toBe('Ben');
  });

  it('needs two players, and holds at most ten', async () => {
    const { rooms } = createTestServer();
    const alone = await valueOf(rooms.open('Ada'));
    expect(await codeOf(rooms.deal(alone.room.id, alone.token))).toBe('too-few-players');
    const { room } = await valueOf(rooms.open('Ada', { bots: 9 }));
    expect(await codeOf(rooms.join(room.id, 'Ben'))).toBe('table-full');
  });
});

describe('a match', () => {
  it('keeps its seats once it is dealt', async () => {
    const { rooms, id, Ada } = await dealt();
    for (const late of [rooms.join(id, 'Cleo'), rooms.remove(id, Ada, 'Ben'), rooms.deal(id, Ada)])
      expect(await codeOf(late)).toBe('already-dealt');
  });

  it('shows the hands in its log only when their round is over', async () => {
    const table = await dealt({ bots: 1, pace: 0, points: 5000 });
    const { rooms, id, Ben } = table;
    expect(await logOf(rooms, id)).not.toContain('hand ');
    await playRound(table);
    const first = await logOf(rooms, id);
    expect(first).toContain('hand Ada');
    await valueOf(rooms.deal(id, Ben));
    const second = await logOf(rooms, id);
    expect(second.slice(0, first.length)).toBe(first);
    expect(second.slice(first.length)).not.toContain('hand ');
    expect(await checkLog(reader(second))).toMatchObject({ status: 'clean', rounds: 2 });
  });

  it('judges concurrent actions one after another', async () => {
    const { rooms, anotherServer, id, Ada } = await dealt();
    const both = [rooms, anotherServer()].map((server) => codeOf(server.act(id, Ada, 'draw Ada')));
    expect((await Promise.all(both)).filter((code) => code === undefined)).toHaveLength(1);
  });

  it('acts once for an idempotency key, and keeps the keys of different seats apart', async () => {
    const { rooms, id, Ada, Ben } = await dealt({ rules: [] });
    const repeats = await Promise.all(
      [1, 2, 3].map(() => valueOf(rooms.act(id, Ada, 'draw Ada', 'k'))),
    );
    expect(repeats.map(({ you }) => you.hand.length)).toEqual([8, 8, 8]);
    expect(await codeOf(rooms.act(id, Ada, 'pass Ada', 'k'))).toBe('idempotency-key-reused');
    expect((await valueOf(rooms.act(id, Ben, 'draw Ben', 'k'))).you.name).toBe('Ben');
    expect(await valueOf(rooms.act(id, Ada, 'draw Ada', 'k'))).toMatchObject({
      version: 5,
      you: { name: 'Ada' },
    });
  });

  it('gives a bot the seat of a player who is a minute late, until that player takes it back', async () => {
    const { rooms, wait, id, Ada, Ben } = await dealt();
    await wait(59_000);
    await rooms.leave(id, Ben);
    expect((await valueOf(rooms.takeBack(id, Ben))).handOver).toEqual({ name: 'Ada', in: 1000 });
    expect(await codeOf(rooms.handOver(id, Ben, 'Ada'))).toBe('too-soon');
    await wait(1000);
    expect(await codeOf(rooms.handOver(id, Ada, 'Ben'))).toBe('too-soon');
    expect(await valueOf(rooms.handOver(id, Ben, 'Ada'))).toMatchObject({
      host: 'Ben',
      handOver: null,
    });
    expect((await valueOf(rooms.takeBack(id, Ada))).handOver).toEqual({ name: 'Ada', in: 60_000 });
    expect(await codeOf(rooms.handOver(id, Ben, 'Ada'))).toBe('too-soon');
    await wait(5000);
    expect((await valueOf(rooms.find(id))).turn).toBe('Ada');
  });

  it('gives a player who comes back a new minute only once in each turn', async () => {
    const { rooms, wait, id, Ada, Ben } = await dealt({ rules: [] });
    const leaveAndComeBack = async () => {
      await wait(20_000);
      await rooms.leave(id, Ada);
      return (await valueOf(rooms.takeBack(id, Ada))).handOver.in;
    };
    expect([await leaveAndComeBack(), await leaveAndComeBack()]).toEqual([60_000, 40_000]);
    await valueOf(rooms.act(id, Ada, 'draw Ada'));
    await valueOf(rooms.act(id, Ben, 'draw Ben'));
    expect([await leaveAndComeBack(), await leaveAndComeBack()]).toEqual([60_000, 40_000]);
  });

  it('does not restart the minute for a player who calls', async () => {
    const { rooms, wait, id, Ada } = await dealt({ cards: 2 });
    const { turn } = await valueOf(rooms.find(id));
    expect(turn).toBe('Ada');
    await wait(50_000);
    const called = await valueOf(rooms.act(id, Ada, 'uno Ada'));
    expect(called.handOver).toEqual({ name: 'Ada', in: 10_000 });
    expect((await valueOf(rooms.act(id, Ada, 'draw Ada'))).handOver.in).toBe(60_000);
  });

  it('lets the bot move before the owner can take the seat back, after two minutes of waiting', async () => {
    const { rooms, wait, id, Ada, Ben } = await dealt({ rules: [], calls: false });
    await wait(120_000);
    await valueOf(rooms.handOver(id, Ben, 'Ada'));
    await valueOf(rooms.takeBack(id, Ada));
    expect(await logOf(rooms, id)).toMatch(/ Ada\n$/);
  });

  it('saves once for each of many concurrent changes', async () => {
    const { rooms, store, id, Ben } = await dealt();
    const { save } = store;
    let saves = 0;
    store.save = (...args) => {
      saves++;
      return save(...args);
    };
    const race = Array.from({ length: 80 }, (_, i) => rooms[i % 2 ? 'takeBack' : 'leave'](id, Ben));
    await Promise.all(race.map(valueOf));
    expect(saves).toBe(80);
  });

  it('is followed by one rematch, with the same tokens', async () => {
    const table = await dealt({ points: 1 });
    const { rooms, id, Ada, Ben } = table;
    expect((await playRound(table)).status).toBe('over');
    const [hers, his] = await Promise.all(
      [Ada, Ben].map((token) => valueOf(rooms.rematch(id, token))),
    );
    expect(his).toMatchObject({ id: hers.id, status: 'playing', round: 1, you: { name: 'Ben' } });
    expect((await valueOf(rooms.find(id))).rematch).toBe(hers.id);
  });
});

describe('bots', () => {
  const bot = ({ you }) => you.actions.find((action) => action.startsWith('draw'));
  async function leftToBots() {
    const table = await dealt({ rules: [], pace: 1000 }, { bot });
    await table.rooms.leave(table.id, table.Ada);
    await table.rooms.leave(table.id, table.Ben);
    return table;
  }
  const cardsOf = ({ players }) => players.map(({ cards }) => cards).join(' ');

  it('wait while nobody watches', async () => {
    const { rooms, wait, id } = await leftToBots();
    await wait(60_000);
    expect(cardsOf(await valueOf(rooms.find(id)))).toBe('8 7');
  });

  it('are not delayed when another player takes their seat back', async () => {
    const { rooms, wait, id, Ben } = await leftToBots();
    await wait(600);
    await rooms.takeBack(id, Ben);
    await wait(600);
    expect(cardsOf(await valueOf(rooms.find(id)))).toBe('8 7');
  });

  it('keep their pace, and move once however many servers watch', async () => {
    const { rooms, anotherServer, wait, openHandles, id, Ada } = await leftToBots();
    const seen = [[], [], []];
    const stops = await Promise.all(
      [rooms, rooms, anotherServer()].map((server, i) =>
        valueOf(server.watch(id, i === 0 ? Ada : undefined, (view) => seen[i].push(cardsOf(view)))),
      ),
    );
    await wait(3500);
    expect(seen).toEqual(Array(3).fill(['7 7', '8 7', '8 8', '9 8']));
    for (const stop of stops) stop();
    expect(openHandles()).toBe(0);
  });

  it('continue after the store was unavailable, and a watcher learns of a deleted room', async () => {
    const { rooms, store, notifier, wait, id } = await leftToBots();
    const seen = [];
    await rooms.watch(id, undefined, (view) => seen.push(view && cardsOf(view)));
    const { load } = store;
    store.load = () => Promise.reject(new Error('away'));
    await wait(5500);
    store.load = load;
    await wait(600);
    store.rows.clear();
    notifier.publish(id, Infinity);
    await wait(0);
    expect(seen).toEqual(['7 7', '8 7', undefined]);
  });
});
