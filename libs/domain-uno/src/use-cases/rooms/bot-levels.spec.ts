import { reader } from '../../../test/notation.js';
import { codeOf, createTestServer, logOf, seat, valueOf } from '../../../test/rooms.js';
import { checkLog, createUno, defineRule } from '../../index.js';

/** A bot that records for which player it was asked, and takes its first action. */
const recordingBot = (asked, label) => (view) => {
  asked.add(`${view.you.name}: ${label}`);
  return view.you.actions[0];
};
const levelsIn = ({ players }) => players.map(({ name, level }) => `${name} ${level}`);

describe('the levels of bots', () => {
  it('come from the seat or else from the room, also when a bot stands in for a person', async () => {
    const asked = new Set();
    const bots = { shy: recordingBot(asked, 'shy'), bold: recordingBot(asked, 'bold') };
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

  it('leave the seats without a level to services.bot', async () => {
    const asked = new Set();
    const { rooms } = createTestServer({ bot: recordingBot(asked, 'released') });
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

  it('may have a bot that gives an invalid answer, which is reported while the room continues', async () => {
    const { rooms, errors } = createTestServer({ bots: { odd: () => 'dance' } });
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
      ({ you }) => {
        you.actions.push('dance');
        return 'dance';
      },
      [`the bot own answered "dance", not one of Alice's actions`],
    ],
    [
      'is asynchronous',
      () => Promise.reject(new Error('oops')),
      ['the bot own is asynchronous, which only the arena allows'],
    ],
  ])('may have a bot that %s', async (_, own, expectedErrors) => {
    const { rooms, errors } = createTestServer({ bots: { own } });
    const view = await valueOf(rooms.openForBots([{ level: 'own' }, {}], { pace: 0, rounds: 1 }));
    expect([view.status, [...new Set(errors)]]).toEqual(['over', expectedErrors]);
  });

  it('let services.bot take its answer out of actions too', async () => {
    const { rooms } = createTestServer({ bot: ({ you }) => you.actions.shift() });
    const view = await valueOf(rooms.openForBots([{}, {}], { pace: 0, rounds: 1 }));
    expect(view.status).toBe('over');
  });
});

describe('seating a bot', () => {
  it('adds one bot for a repeated idempotency key', async () => {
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
  it('plays round after round at its pace while it is watched, and leaves a clean log', async () => {
    const { rooms, wait, openHandles } = createTestServer();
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
    expect(openHandles()).toBe(0);
  });

  it.each([
    [1, 'too-few-players'],
    [11, 'bad-option'],
  ])('cannot have %i bots', async (length, code) => {
    const { rooms, store } = createTestServer();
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
    const { rooms, wait, store } = createTestServer({ uno: createUno({ rules: [broken] }) });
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
