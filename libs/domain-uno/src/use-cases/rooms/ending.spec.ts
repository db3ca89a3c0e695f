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

const leaderIn = ({ players }) => [...players].sort((a, b) => b.points - a.points)[0].name;

describe('a number of rounds', () => {
  it.each([0, 1001, 1.5, '3'])('cannot be %p', async (rounds) => {
    expect(await codeOf(createTestServer().rooms.open('Ada', { rounds }))).toBe('bad-option');
  });

  it("ends the match, won by the leader rather than the last round's winner", async () => {
    const lastWinnerLed = new Set();
    for (let seed = 1; seed <= 8; seed++) {
      const table = await dealt({ rounds: 2, points: 5000 }, { seed });
      expect((await playRound(table)).status).toBe('round-over');
      await table.rooms.deal(table.id, table.Ben);
      const view = await playRound(table);
      const [won, , ended, matchWon] = view.news.slice(-4).map(({ event }) => event);
      const winner = leaderIn(view);
      expect([view.status, view.winner, ended, matchWon]).toEqual([
        'over',
        winner,
        { kind: 'ended', by: null, winner },
        { kind: 'match-won', player: winner },
      ]);
      expect(await codeOf(table.rooms.deal(table.id, table.Ada))).toBe('game-over');
      lastWinnerLed.add(won.player === winner);
    }
    expect(lastWinnerLed.size).toBe(2);
  });

  it("gives a tie to the last round's winner", async () => {
    const { winner, players } = await playRound(await dealt({ rounds: 1 }));
    const scores = players.map(({ name }, i) => (name === winner ? 0 : players[1 - i].points));
    const table = await dealt({ rounds: 1 });
    const row = table.store.rows.get(table.id);
    const room = JSON.parse(row.json);
    room.match.table.match.scores = scores;
    row.json = JSON.stringify(room);
    const tied = await playRound(table);
    expect([tied.players[0].points, tied.winner]).toEqual([tied.players[1].points, winner]);
  });

  it('adds no early end if the last round reaches the target score', async () => {
    const { news } = await playRound(await dealt({ rounds: 1, points: 1 }));
    expect(news.slice(-3).map(({ event }) => event.kind)).toEqual(['won', 'scored', 'match-won']);
  });
});

describe('ending early', () => {
  it('is allowed only for the host, after the deal, and once', async () => {
    const { rooms, id, Ada, Ben } = await seat();
    expect(await codeOf(rooms.end(id, Ada))).toBe('not-dealt');
    await rooms.deal(id, Ada);
    expect(await codeOf(rooms.end(id, Ben))).toBe('not-the-host');
    expect(await valueOf(rooms.end(id, Ada))).toMatchObject({
      version: 4,
      status: 'over',
      winner: null,
    });
    expect(await codeOf(rooms.end(id, Ada))).toBe('game-over');
  });

  it('makes the leader win, stops bots and clock, and leaves a clean, whole log', async () => {
    const table = await dealt({ clock: 5, points: 5000 });
    const { rooms, wait, id, Ada, Ben } = table;
    const { winner } = await playRound(table);
    await rooms.deal(id, Ada);
    await rooms.leave(id, Ben);
    await rooms.watch(id, undefined, () => {});
    const view = await valueOf(rooms.end(id, Ada));
    expect(view).toMatchObject({ winner, turn: null, handOver: null, you: { actions: [] } });
    expect(view.players.map(({ hand }) => hand.length)).toEqual(
      view.players.map(({ cards }) => cards),
    );
    await wait(60_000);
    expect(await valueOf(rooms.find(id, Ada))).toEqual(view);
    expect(await codeOf(rooms.act(id, Ben, 'draw Ben'))).toBe('game-over');
    const log = await logOf(rooms, id);
    expect((await checkLog(reader(log))).status).toBe('clean');
    expect(log.slice(log.lastIndexOf('round '))).toContain('hand Ben');
  });
});

describe('a rematch without a deal', () => {
  it('keeps the seats and settings, and waits so that others can join', async () => {
    const { rooms, id, Ada, Ben } = await dealt({ bots: 1, clock: 30, rounds: 3, level: 'expert' });
    await rooms.end(id, Ada);
    const next = await valueOf(rooms.rematch(id, Ben, { deal: false }));
    expect(next).toMatchObject({ status: 'waiting', host: 'Ada', rounds: 3, level: 'expert' });
    expect(await valueOf(rooms.rematch(id, Ada))).toMatchObject({ id: next.id, status: 'waiting' });
    await valueOf(rooms.remove(next.id, Ada, 'Alice'));
    await valueOf(rooms.join(next.id, 'Cleo'));
    const { players, clock } = await valueOf(rooms.deal(next.id, Ada));
    expect([players.map(({ name }) => name), clock.in]).toEqual([['Ada', 'Ben', 'Cleo'], 30_000]);
  });
});

describe('a join with its own token', () => {
  it('gets the same seat again, also after the deal, and no second one', async () => {
    const { rooms, id, Ada } = await seat();
    const first = await valueOf(rooms.join(id, 'Zoë', 'hers'));
    expect(await valueOf(rooms.join(id, ' Zoe\u0308', 'hers'))).toEqual(first);
    expect(await codeOf(rooms.join(id, 'Cleo', 'hers'))).toBe('duplicate-name');
    expect(await codeOf(rooms.join(id, 'Zoë', 'another'))).toBe('duplicate-name');
    await rooms.deal(id, Ada);
    expect((await valueOf(rooms.join(id, 'Zoë', 'hers'))).room.you.hand).toHaveLength(7);
    expect(await codeOf(rooms.join(id, 'Cleo', 'hers'))).toBe('already-dealt');
  });
});
