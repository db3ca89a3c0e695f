import { reader } from '../../../test/notation.js';
import { codeOf, dealt, logOf, playRound, seat, valueOf } from '../../../test/rooms.js';
import { checkLog } from '../../index.js';

const OPEN = { latecomers: true, cards: 2, points: 5000 };
const namesIn = ({ players }) => players.map(({ name }) => name);
const latestEvents = ({ news }, count) => news.slice(-count).map(({ event }) => event);

/** Ada and Ben are playing, and Dora waits for a seat. The field `Dora` is her token. */
async function withDoraWaiting(options = OPEN) {
  const table = await dealt(options);
  const { token: Dora } = await valueOf(table.rooms.queue(table.id, 'Dora'));
  return { ...table, Dora };
}

it('a latecomer sees what a spectator sees, and everyone sees her waiting', async () => {
  const { rooms, id, Ada, Dora } = await withDoraWaiting();
  const spectatorView = await valueOf(rooms.find(id));
  expect(spectatorView).toMatchObject({ latecomers: true, queue: ['Dora'], queued: null });
  expect(latestEvents(spectatorView, 1)).toEqual([{ kind: 'queued', player: 'Dora' }]);
  expect(await valueOf(rooms.find(id, Dora))).toEqual({ ...spectatorView, queued: 'Dora' });
  expect((await valueOf(rooms.find(id, Ada))).queue).toEqual(['Dora']);
  expect(await codeOf(rooms.act(id, Dora, 'draw Dora'))).toBe('not-your-action');
});

it('the next deal seats latecomers in order, and the log stays clean', async () => {
  const table = await withDoraWaiting();
  const { rooms, id, Ada, Dora } = table;
  const { token: Emil } = await valueOf(rooms.queue(id, 'Emil'));
  await playRound(table);
  await valueOf(rooms.deal(id, Ada));

  const view = await valueOf(rooms.find(id, Dora));
  expect(namesIn(view)).toEqual(['Ada', 'Ben', 'Dora', 'Emil']);
  expect(view).toMatchObject({ queue: [], queued: null, you: { name: 'Dora' } });
  expect(view.players[2]).toMatchObject({ cards: 2, points: 0 });
  expect(view.news.map(({ text }) => text)).toContain('Dora sits down');
  await playRound({ ...table, Emil });
  const log = await logOf(rooms, id);
  expect(log).toContain('join Dora\njoin Emil\nround Ben ');
  expect(await checkLog(reader(log))).toMatchObject({ status: 'clean', rounds: 2 });
});

it('the seat after the last opener opens each round, however many have joined', async () => {
  const table = await dealt(OPEN);
  const { rooms, id, Ada } = table;
  for (let round = 1; round < 7; round++) {
    await playRound(table);
    if (round === 3) table.Dora = (await valueOf(rooms.queue(id, 'Dora'))).token;
    await valueOf(rooms.deal(id, Ada));
  }
  const openers = [...(await logOf(rooms, id)).matchAll(/^round (\w+)/gm)].map(([, name]) => name);
  expect(openers).toEqual(['Ben', 'Ada', 'Ben', 'Dora', 'Ada', 'Ben']);
});

it('if the match ends first, a latecomer has a seat in the rematch, and may ask for it', async () => {
  const { rooms, id, Ada, Dora } = await withDoraWaiting();
  await valueOf(rooms.end(id, Ada));
  const rematch = await valueOf(rooms.rematch(id, Dora));
  expect(namesIn(rematch)).toEqual(['Ada', 'Ben', 'Dora']);
  expect(rematch).toMatchObject({ latecomers: true, queue: [], you: { name: 'Dora' } });
});

it('a latecomer may leave, and only the host may remove her', async () => {
  const { rooms, id, Ada, Ben, Dora } = await withDoraWaiting();
  await valueOf(rooms.queue(id, 'Emil'));
  expect(await codeOf(rooms.remove(id, Ben, 'Emil'))).toBe('not-the-host');
  await valueOf(rooms.remove(id, Ada, 'emil'));
  const view = await valueOf(rooms.leave(id, Dora));
  expect(view).toMatchObject({ queue: [], queued: null });
  expect(latestEvents(view, 2)).toEqual([
    { kind: 'left', player: 'Emil' },
    { kind: 'left', player: 'Dora' },
  ]);
  expect(await codeOf(rooms.find(id, Dora))).toBe('bad-token');
});

it('removing a name that is not at the table says so, and a seat cannot be removed', async () => {
  const { rooms, id, Ada } = await withDoraWaiting();
  expect(await codeOf(rooms.remove(id, Ada, 'Dorra'))).toBe('unknown-player');
  expect(await codeOf(rooms.remove(id, Ada, 'Ben'))).toBe('already-dealt');
});

it.each(['before', 'after'])(
  'the bots deal for a latecomer who asks %s everyone has left',
  async (when) => {
    const { rooms, id, Ada, Ben } = await dealt({ ...OPEN, pace: 0 });
    if (when === 'before') await valueOf(rooms.queue(id, 'Dora', 'dora'));
    await valueOf(rooms.leave(id, Ada));
    const abandoned = await valueOf(rooms.leave(id, Ben));
    if (when === 'after') {
      expect(abandoned).toMatchObject({ status: 'round-over', round: 1 });
      await valueOf(rooms.queue(id, 'Dora', 'dora'));
    }
    const view = await valueOf(rooms.find(id, 'dora'));
    expect(view).toMatchObject({ round: 2, queue: [], host: 'Dora', you: { name: 'Dora' } });
  },
);

it('the bots leave the deal to a person who is still at the table', async () => {
  const table = await withDoraWaiting({ ...OPEN, pace: 0 });
  await playRound(table);
  const view = await valueOf(table.rooms.leave(table.id, table.Ada));
  expect(view).toMatchObject({ status: 'round-over', queue: ['Dora'] });
});

it('a repeated request keeps its one place, before and after the deal', async () => {
  const table = await withDoraWaiting();
  const { rooms, id, Ada, Dora } = table;
  expect((await valueOf(rooms.queue(id, 'dora', Dora))).room.queue).toEqual(['Dora']);
  expect(await codeOf(rooms.queue(id, 'Emil', Dora))).toBe('duplicate-name');
  await playRound(table);
  await valueOf(rooms.deal(id, Ada));
  expect((await valueOf(rooms.queue(id, 'Dora', Dora))).room).toMatchObject({
    queue: [],
    you: { name: 'Dora' },
  });
});

it('a request is refused with its reason', async () => {
  const codeAt = ({ rooms, id }, name = 'Emil') => codeOf(rooms.queue(id, name));
  expect(await codeAt(await seat(OPEN))).toBe('not-dealt');
  expect(await codeAt(await dealt())).toBe('already-dealt');
  expect(await codeAt(await withDoraWaiting({ ...OPEN, bots: 7 }))).toBe('table-full');
  expect(await codeAt(await withDoraWaiting({ ...OPEN, bots: 2, cards: 20 }))).toBe('table-full');

  const table = await withDoraWaiting();
  expect(await codeAt(table, 'ben')).toBe('duplicate-name');
  expect(await codeAt(table, 'DORA')).toBe('duplicate-name');
  expect(await codeAt(table, 'Mary Ann')).toBe('bad-name');
  await valueOf(table.rooms.end(table.id, table.Ada));
  expect(await codeAt(table)).toBe('game-over');
});

it.each([
  ['the request', 'queue'],
  ['the deal', 'deal'],
])(
  'a request that races the deal on another server is seated once, if %s starts first',
  async (_, first) => {
    const table = await dealt(OPEN);
    const { rooms, id, Ada } = table;
    await playRound(table);
    const start = {
      queue: () => table.anotherServer().queue(id, 'Dora', 'dora'),
      deal: () => rooms.deal(id, Ada),
    };
    const second = first === 'queue' ? 'deal' : 'queue';
    await Promise.all([start[first](), start[second]()].map(valueOf));
    await playRound({ ...table, Dora: 'dora' });
    const view = await valueOf(rooms.deal(id, Ada));
    expect(namesIn(view)).toEqual(['Ada', 'Ben', 'Dora']);
    expect((await logOf(rooms, id)).match(/^join .*/gm)).toEqual(['join Dora']);
  },
);
