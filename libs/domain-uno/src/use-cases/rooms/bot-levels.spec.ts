import { reader } from '../../../test/notation.js';
import { codeOf, hosting, logOf, seat, valueOf } from '../../../test/rooms.js';
import { checkLog, createUno, defineRule } from '../../index.js';

const noting = (asked, kind) => (view) => {
  asked.add(`${view.you.name}: ${kind}`);
  return view.you.actions[0];
};
const levelsIn = ({ players }) => players.map(({ name, level }) => `${name} ${level}`);

describe('kinds of bot', () => {
  it("are each seat's own, or else the room's, which also stands in for a person", async () => {
    const asked = new Set();
    const bots = { shy: noting(asked, 'shy'), bold: noting(asked, 'bold') };
    const { rooms, id, Ada, Ben } = await seat({ level: 'shy', bots: 1, pace: 0 }, { bots });
    await rooms.addBot(id, Ada, { name: 'Hal', level: 'bold' });
    const view = await valueOf(rooms.addBot(id, Ada, { level: 'expert' }));
    expect(levelsIn(view)).toEqual([
      'Ada undefined',
      'Alice shy',
      'Ben undefined',
      'Hal bold',
      'Bob expert',
    ]);
    await rooms.deal(id, Ada);
    await rooms.leave(id, Ada);
    await rooms.leave(id, Ben);
    expect([...asked].sort()).toEqual(['Ada: shy', 'Alice: shy', 'Ben: shy', 'Hal: bold']);
  });

  it('leave services.bot the seats that name none', async () => {
    const asked = new Set();
    const { rooms } = hosting({ bot: noting(asked, 'released') });
    const view = await valueOf(rooms.openForBots([{}, { level: 'house' }], { pace: 0, rounds: 1 }));
    expect([levelsIn(view), [...asked]]).toEqual([
      ['Alice undefined', 'Bob house'],
      ['Alice: released'],
    ]);
  });

  it.each(['genius', 'constructor', '', 3, null])('do not include %p', async (level) => {
    const { rooms, id, Ada } = await seat();
    const { refusal } = await rooms.addBot(id, Ada, { level });
    expect(refusal).toEqual({
      code: 'bad-option',
      message: expect.stringMatching(/^there is no level .*; the levels are random, house, expert/),
    });
    expect(await codeOf(rooms.open('Ada', { level }))).toBe('bad-option');
    expect((await valueOf(rooms.find(id))).version).toBe(2);
  });

  it('must be known to each server that serves their room', async () => {
    const { anotherServer, id } = await seat({ level: 'shy' }, { bots: { shy: () => undefined } });
    expect((await anotherServer({}).find(id)).refusal).toEqual({
      code: 'unknown-level',
      message: 'this table needs the bot shy, which this program lacks',
    });
  });

  it('are reported for nonsense, and the room plays on', async () => {
    const { rooms, errors } = hosting({ bots: { odd: () => 'dance' } });
    const view = await valueOf(rooms.openForBots([{ level: 'odd' }, {}], { pace: 0, rounds: 1 }));
    expect([view.status, errors[0]]).toEqual([
      'over',
      `the bot odd answered "dance", not one of Alice's actions`,
    ]);
  });

  it.each([
    ['takes its answer out of actions', ({ you }) => you.actions.shift(), []],
    ['takes its answer out of choices', ({ you }) => you.choices.shift().action, []],
    ['gives null out of turn', ({ you, turn }) => (turn === you.name ? you.actions[0] : null), []],
    [
      'adds an action of its own',
      ({ you }) => (you.actions.push('dance'), 'dance'),
      [`the bot own answered "dance", not one of Alice's actions`],
    ],
    [
      'is asynchronous',
      () => Promise.reject(new Error('oops')),
      ['the bot own is asynchronous, which only the arena allows'],
    ],
  ])('may have one that %s', async (_, own, told) => {
    const { rooms, errors } = hosting({ bots: { own } });
    const view = await valueOf(rooms.openForBots([{ level: 'own' }, {}], { pace: 0, rounds: 1 }));
    expect([view.status, [...new Set(errors)]]).toEqual(['over', told]);
  });

  it('let services.bot take its answer out of actions too', async () => {
    const { rooms } = hosting({ bot: ({ you }) => you.actions.shift() });
    const view = await valueOf(rooms.openForBots([{}, {}], { pace: 0, rounds: 1 }));
    expect(view.status).toBe('over');
  });
});

describe('seating a bot', () => {
  it('counts once for a key', async () => {
    const { rooms, id, Ada } = await seat();
    const views = await Promise.all([1, 2].map(() => valueOf(rooms.addBot(id, Ada, {}, 'key'))));
    expect(views.map(({ players }) => players.length)).toEqual([3, 3]);
    expect(await codeOf(rooms.addBot(id, Ada, { name: 'Hal' }, 'key'))).toBe(
      'idempotency-key-reused',
    );
  });

  it.each([
    ['ben', 'duplicate-name'],
    ['Hal 9000', 'bad-name'],
    ['', 'bad-name'],
  ])('refuses the name "%s"', async (name, code) => {
    const { rooms, id, Ada } = await seat();
    expect(await codeOf(rooms.addBot(id, Ada, { name }))).toBe(code);
  });
});

describe('a room of bots alone', () => {
  it('keeps its pace from round to round, while watched, to a clean end', async () => {
    const { rooms, wait, held } = hosting();
    const { id, players, host } = await valueOf(
      rooms.openForBots([{}, { name: 'Alice', level: 'random' }], { rounds: 2, pace: 100 }),
    );
    expect([players.map(({ name }) => name), host]).toEqual([['Bob', 'Alice'], null]);
    const statuses = [];
    await rooms.follow(id, undefined, (_, { status }) => statuses.push(status));
    await wait(100_000);
    expect(statuses.filter((status, i) => status !== statuses[i - 1])).toEqual([
      'playing',
      'round-over',
      'playing',
      'over',
    ]);
    expect((await checkLog(reader(await logOf(rooms, id)))).status).toBe('clean');
    expect(held()).toBe(0);
  });

  it.each([
    [1, 'too-few-players'],
    [11, 'bad-option'],
  ])('cannot have %i', async (length, code) => {
    const { rooms, store } = hosting();
    const bots = Array.from({ length }, () => ({}));
    expect([await codeOf(rooms.openForBots(bots)), store.rows.size]).toEqual([code, 0]);
  });

  it('says once why a rule has stopped it, and tries again each minute', async () => {
    const broken = defineRule({
      name: 'broken',
      summary: 'fails in the second round',
      forbids({ table, action }) {
        if (table.match.round === 1 && action.kind === 'round') throw new Error('oops');
      },
    });
    const { rooms, wait, store } = hosting({ uno: createUno({ rules: [broken] }) });
    const { id } = await valueOf(rooms.openForBots([{}, {}], { rules: ['broken'], pace: 0 }));
    const stops = [];
    await rooms.follow(id, undefined, (news) =>
      stops.push(...news.filter(({ event }) => event.kind === 'bots-stopped')),
    );
    await wait(180_000);
    expect(stops.map(({ event }) => event.code)).toEqual(['rule-failed']);
    expect((await store.load(id)).version).toBe(4);
  });
});
