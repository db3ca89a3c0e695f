import { Ports, UseCases } from '@arbitro/adapters/inversify';
import {
  MemoryGameStore,
  MemoryOutputSink,
  MemoryRoomNotifier,
  MemoryRoomStore,
  MemorySequenceSource,
} from '@arbitro/adapters/memory';
import { systemServices } from '@arbitro/adapters/system';
import { createUno } from '@arbitro/domain-uno';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { GAMES } from '../test/client.js';
import { containerWith, serve, start } from '../test/in-process.js';
import { openTable } from '../test/tables.js';
import { Api } from './identifiers.js';

const folder = mkdtempSync(join(tmpdir(), 'arbitro-'));
afterAll(() => rmSync(folder, { recursive: true }));

const LOG = '2 players\nAda\nBen\n7 red\n';

/** For each port, a test that the server really uses the adapter that `serveWith` binds to that port. */
const CASES = {
  async SequenceSource(serveWith) {
    const api = await serveWith(new MemorySequenceSource('GGNNR'));
    expect((await api.bet(await api.start({}), 'GGNNR')).body.reply).toBe('Bravone!');
  },
  async GameStore(serveWith) {
    const store = new MemoryGameStore();
    const { body } = await (await serveWith(store)).post(GAMES, { secret: 'GGNNR' });
    expect((await store.load(body.id)).game.secret).toBe('GGNNR');
  },
  async OutputSink(serveWith) {
    const sink = new MemoryOutputSink();
    const { body } = await (await serveWith(sink)).post('/v1/uno/transcript', LOG);
    expect([body, sink.text]).toEqual(['', expect.stringContaining('# Ada to play')]);
  },
  async RoomStore(serveWith) {
    const store = new MemoryRoomStore();
    const { id } = await openTable(await serveWith(store));
    expect(await store.load(id)).toMatchObject({ room: { id }, version: 1 });
  },
  async RoomNotifier(serveWith) {
    const [notifier, heard] = [new MemoryRoomNotifier(), []];
    const host = await openTable(await serveWith(notifier));
    notifier.subscribe(host.id, (version) => heard.push(version));
    await host.join('Ben');
    expect(heard).toEqual([2]);
  },
  async RoomServices(serveWith) {
    const api = await serveWith({ ...systemServices, newId: () => 'ours' });
    expect((await openTable(api)).id).toBe('ours');
  },
  async BotKinds(serveWith) {
    const host = await openTable(await serveWith({ ours: () => undefined }));
    const { body } = await host.post('bots', { level: 'ours' });
    expect(body.players[1]).toMatchObject({ bot: true, level: 'ours' });
  },
};

/** The server leaves these ports unbound, because a bet or a log arrives with its request. */
const UNBOUND_PORTS = ['MoveSource', 'LogReader'];

describe.each(
  [
    ['on SQLite', join(folder, 'games.sqlite')],
    ['in memory', 'memory'],
  ].slice(0, runs(2)),
)('%s', (_, database) => {
  let api;
  afterEach(() => api.stop());

  it.each(Object.keys(CASES))('rebinding %s takes effect', (port) =>
    CASES[port](async (adapter) => (api = await serve({ database }, [Ports[port], adapter]))),
  );
});

it('has a case for every port, except those that it leaves unbound', () => {
  const container = containerWith();
  expect([...Object.keys(CASES), ...UNBOUND_PORTS].sort()).toEqual(Object.keys(Ports).sort());
  expect(UNBOUND_PORTS.filter((port) => container.isBound(Ports[port]))).toEqual([]);
});

describe("after UseCases.Uno is rebound with a team's rule", () => {
  const noDraws = {
    name: 'no-draws',
    summary: 'Nobody draws.',
    forbids: ({ action }) => action.kind === 'draw' && 'nobody draws here',
  };
  let api;
  beforeAll(async () => {
    api = await serve({}, [UseCases.Uno, createUno({ rules: [noDraws] })]);
  });

  it('the list of rules has it', async () => {
    const { body } = await api.get('/v1/uno/rules');
    expect(body.rules.at(-1)).toMatchObject({ name: 'no-draws' });
  });

  it('a report follows it', async () => {
    const { body } = await api.post('/v1/uno/report?rule=no-draws', `${LOG}draw Ada`);
    expect(body.faults).toMatchObject([{ line: 5, code: 'house-rule', rule: 'no-draws' }]);
  });

  it('a transcript follows it', async () => {
    const { body } = await api.post('/v1/uno/transcript?rule=no-draws', `${LOG}draw Ada`);
    expect(body).toContain('draw Ada\n# wrong card\n');
  });

  it('a table follows it', async () => {
    const host = await openTable(api, { bots: 1, rule: ['no-draws'] });
    expect((await host.post('deal')).body.rules).toContain('no-draws');
  });
});

it('logs what a bot throws, and the match continues', async () => {
  const lines = [];
  const container = containerWith({}, [Api.LogStream, { write: (line) => lines.push(line) }]);
  function bot() {
    throw new Error('out of ideas');
  }
  container.onActivation(Ports.RoomServices, (_, services) => ({ ...services, bot }));
  const host = await openTable(await start(container), { bots: 2, pace: 0 });
  // An opening card may leave the host to move first, but not for long.
  let { body: table } = await host.post('deal');
  for (let moves = 0; moves < 10 && table.status === 'playing'; moves++)
    table = (await host.act(table.you.actions.at(-1))).body;
  expect(table.version).toBeGreaterThan(2);
  expect(lines.map((line) => JSON.parse(line))).toContainEqual(
    expect.objectContaining({ level: 50, stack: expect.stringContaining('out of ideas') }),
  );
});
