import fc from 'fast-check';
import { reader } from '../../../test/notation.js';
import { codeOf, createTestServer, dealt, logOf, seat, valueOf } from '../../../test/rooms.js';
import { checkLog, RULE_NAMES } from '../../index.js';

const DAY = 86_400_000;

/** A dealt room with a 10-second clock. `takeNews` returns the news since it was last called. */
async function roomWithClock(options, settings) {
  const table = await dealt({ clock: 10, ...options }, settings);
  const received = [];
  await table.rooms.follow(table.id, undefined, (news) => received.push(...news));
  received.length = 0;
  const spectatorView = () => valueOf(table.rooms.find(table.id));
  return { ...table, spectatorView, takeNews: () => received.splice(0).map(({ text }) => text) };
}

/**
 * Both players take their first legal action until `isWanted` accepts the current player's view.
 */
async function playUntil(isWanted, options) {
  for (let seed = 1; ; seed++) {
    const table = await roomWithClock({ calls: false, ...options }, { seed });
    const { rooms, id } = table;
    for (let { turn } = await table.spectatorView(); turn; { turn } = await table.spectatorView()) {
      const view = await valueOf(rooms.find(id, table[turn]));
      if (isWanted(view)) {
        await table.wait(0);
        table.takeNews();
        return { ...table, view };
      }
      await rooms.act(id, table[turn], view.you.actions[0]);
    }
  }
}

describe('a turn clock', () => {
  it('is off by default, and does not run before the deal', async () => {
    const [plain, lobby] = [await dealt(), await seat({ clock: 5, challenges: false })];
    await lobby.wait(DAY);
    expect((await valueOf(plain.rooms.find(plain.id))).clock).toBeNull();
    expect(await valueOf(lobby.rooms.find(lobby.id))).toMatchObject({
      version: 2,
      challenges: false,
      clock: { seconds: 5, in: null },
    });
  });

  it.each([4, 604_801, 7.5, '10', null, NaN])('cannot be %p', async (clock) => {
    expect((await createTestServer().rooms.open('Ada', { clock })).refusal).toEqual({
      code: 'bad-option',
      message: 'clock must be a whole number of seconds from 5 to 604800',
    });
  });

  it('counts down, draws and passes for the player, and restarts', async () => {
    const { wait, spectatorView, takeNews } = await roomWithClock();
    await wait(9999);
    expect([(await spectatorView()).clock, takeNews()]).toEqual([{ seconds: 10, in: 1 }, []]);
    await wait(1);
    expect(takeNews()).toEqual(['Ada runs out of time', 'Ada draws 1 card', 'Ada passes']);
    expect(await spectatorView()).toMatchObject({ turn: 'Ben', clock: { in: 10_000 } });
  });

  it('may last a week, and a bot may then take a minute over its move', async () => {
    const options = { clock: 604_800, pace: 60_000, rules: [] };
    const { rooms, wait, takeNews, id, Ben } = await roomWithClock(options);
    await rooms.leave(id, Ben);
    await wait(7 * DAY - 1);
    expect(takeNews()).toEqual(['A bot plays for Ben']);
    await wait(60_000);
    expect(takeNews()).toEqual(['Ada runs out of time', 'Ada draws 1 card']);
    await wait(1);
    expect(takeNews()[0]).toMatch(/^Ben (plays|draws) /);
  });

  it('does not restart when the player leaves and comes back', async () => {
    const { rooms, wait, id, Ada } = await roomWithClock();
    await wait(6000);
    expect((await valueOf(rooms.leave(id, Ada))).clock.in).toBeNull();
    expect((await valueOf(rooms.takeBack(id, Ada))).clock.in).toBe(4000);
  });

  it('accepts a +4', async () => {
    const { view, wait, takeNews } = await playUntil(({ you }) => /^accept/.test(you.actions[0]));
    await wait(10_000);
    expect(takeNews().slice(0, 2)).toEqual([
      `${view.turn} runs out of time`,
      `${view.turn} draws 4 cards`,
    ]);
  });

  it('passes for a player who has drawn a playable card', async () => {
    const { view, wait, takeNews } = await playUntil(
      ({ you }) => you.drawn && you.actions.length > 1,
    );
    await wait(10_000);
    expect(takeNews()).toEqual([`${view.turn} runs out of time`, `${view.turn} passes`]);
  });

  it('swaps as a bot would', async () => {
    const { view, wait, takeNews } = await playUntil(({ you }) => /^swap/.test(you.actions[0]), {
      rules: ['seven-zero'],
    });
    await wait(10_000);
    expect(takeNews()[1]).toMatch(`${view.turn} swaps hands with`);
  });

  it('gives the seat to a bot only at the second miss in a row', async () => {
    const { rooms, wait, spectatorView, takeNews, id, Ada } = await roomWithClock({ rules: [] });
    await wait(20_000);
    await valueOf(rooms.act(id, Ada, 'draw Ada'));
    await wait(10_000);
    expect(takeNews().slice(-3)).toEqual([
      'Ben runs out of time',
      'Ben draws 1 card',
      'A bot plays for Ben',
    ]);
    await wait(10_000);
    expect((await spectatorView()).players.map(({ bot }) => bot)).toEqual([false, true]);
    expect(takeNews()).toContain('Ada runs out of time');
  });

  it('makes only one move after a day without watchers, however many requests arrive', async () => {
    const { rooms, anotherServer, wait, id } = await dealt({ clock: 5, rules: [] });
    await wait(DAY);
    const views = await Promise.all(
      [rooms, anotherServer(), rooms].map((server) => server.find(id)),
    );
    for (const { value } of views)
      expect(value).toMatchObject({ version: 4, turn: 'Ben', clock: { in: 5000 } });
  });

  it('accepts a late action if no request has noticed the timeout', async () => {
    const { rooms, wait, id, Ada } = await dealt({ clock: 5, rules: [] });
    await wait(DAY);
    const { news } = await valueOf(rooms.act(id, Ada, 'draw Ada'));
    expect(news.slice(3).map(({ text }) => text)).toEqual(['Ada draws 1 card']);
  });

  it('refuses a late action after it has moved for the player', async () => {
    const { rooms, wait, id, Ada } = await roomWithClock({ rules: [] });
    await wait(10_000);
    expect(await codeOf(rooms.act(id, Ada, 'draw Ada'))).toBe('not-your-turn');
  });

  it('leaves a clean log under any rules, and no timer after the round', async () => {
    const seeds = fc.integer({ min: 1, max: 9999 });
    await fc.assert(
      fc.asyncProperty(seeds, fc.subarray([...RULE_NAMES]), async (seed, rules) => {
        const { rooms, wait, spectatorView, openHandles, id } = await roomWithClock(
          { rules, pace: 0 },
          { seed },
        );
        await wait(DAY);
        expect([(await spectatorView()).turn, openHandles() <= 1]).toEqual([null, true]);
        expect((await checkLog(reader(await logOf(rooms, id)))).status).toBe('clean');
      }),
      { seed: 24, numRuns: 15 },
    );
  });
});
