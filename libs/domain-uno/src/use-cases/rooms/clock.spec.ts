import fc from 'fast-check';
import { reader } from '../../../test/notation.js';
import { codeOf, dealt, hosting, logOf, seat, valueOf } from '../../../test/rooms.js';
import { checkLog, RULE_NAMES } from '../../index.js';

const DAY = 86_400_000;

async function timed(options, settings) {
  const table = await dealt({ clock: 10, ...options }, settings);
  const heard = [];
  await table.rooms.follow(table.id, undefined, (news) => heard.push(...news));
  heard.length = 0;
  const look = () => valueOf(table.rooms.find(table.id));
  return { ...table, look, told: () => heard.splice(0).map(({ text }) => text) };
}

/** Both play their first action until `isThere` holds for the view of the one in turn. */
async function playUntil(isThere, options) {
  for (let seed = 1; ; seed++) {
    const table = await timed({ calls: false, ...options }, { seed });
    const { rooms, id } = table;
    for (let { turn } = await table.look(); turn; { turn } = await table.look()) {
      const view = await valueOf(rooms.find(id, table[turn]));
      if (isThere(view)) return (await table.wait(0), table.told(), { ...table, view });
      await rooms.act(id, table[turn], view.you.actions[0]);
    }
  }
}

describe('a turn clock', () => {
  it('is off by default, and stands until the deal', async () => {
    const [plain, lobby] = [await dealt(), await seat({ clock: 5, challenges: false })];
    await lobby.wait(DAY);
    expect((await valueOf(plain.rooms.find(plain.id))).clock).toBeNull();
    expect(await valueOf(lobby.rooms.find(lobby.id))).toMatchObject({
      version: 2,
      challenges: false,
      clock: { seconds: 5, in: null },
    });
  });

  it.each([4, 601, 7.5, '10', null, NaN])('cannot be %p', async (clock) => {
    expect((await hosting().rooms.open('Ada', { clock })).refusal).toEqual({
      code: 'bad-option',
      message: 'clock must be a whole number of seconds from 5 to 600',
    });
  });

  it('counts down, draws and passes, and starts afresh', async () => {
    const { wait, look, told } = await timed();
    await wait(9999);
    expect([(await look()).clock, told()]).toEqual([{ seconds: 10, in: 1 }, []]);
    await wait(1);
    expect(told()).toEqual(['Ada runs out of time', 'Ada draws 1 card', 'Ada passes']);
    expect(await look()).toMatchObject({ turn: 'Ben', clock: { in: 10_000 } });
  });

  it('is not put back by getting up and sitting down', async () => {
    const { rooms, wait, id, Ada } = await timed();
    await wait(6000);
    expect((await valueOf(rooms.leave(id, Ada))).clock.in).toBeNull();
    expect((await valueOf(rooms.takeBack(id, Ada))).clock.in).toBe(4000);
  });

  it('takes a +4', async () => {
    const { view, wait, told } = await playUntil(({ you }) => /^accept/.test(you.actions[0]));
    await wait(10_000);
    expect(told().slice(0, 2)).toEqual([
      `${view.turn} runs out of time`,
      `${view.turn} draws 4 cards`,
    ]);
  });

  it('passes for one who has drawn a card that fits', async () => {
    const { view, wait, told } = await playUntil(({ you }) => you.drawn && you.actions.length > 1);
    await wait(10_000);
    expect(told()).toEqual([`${view.turn} runs out of time`, `${view.turn} passes`]);
  });

  it('swaps as a bot would', async () => {
    const { view, wait, told } = await playUntil(({ you }) => /^swap/.test(you.actions[0]), {
      rules: ['seven-zero'],
    });
    await wait(10_000);
    expect(told()[1]).toMatch(`${view.turn} swaps hands with`);
  });

  it('gives the seat to a bot at the second miss running, and not otherwise', async () => {
    const { rooms, wait, look, told, id, Ada } = await timed({ rules: [] });
    await wait(20_000);
    await valueOf(rooms.act(id, Ada, 'draw Ada'));
    await wait(10_000);
    expect(told().slice(-3)).toEqual([
      'Ben runs out of time',
      'Ben draws 1 card',
      'A bot plays for Ben',
    ]);
    await wait(10_000);
    expect((await look()).players.map(({ bot }) => bot)).toEqual([false, true]);
    expect(told()).toContain('Ada runs out of time');
  });

  it('makes one move after a day that nobody watched, whoever asks', async () => {
    const { rooms, anotherServer, wait, id } = await dealt({ clock: 5, rules: [] });
    await wait(DAY);
    const views = await Promise.all([rooms, anotherServer(), rooms].map((each) => each.find(id)));
    for (const { value } of views)
      expect(value).toMatchObject({ version: 4, turn: 'Ben', clock: { in: 5000 } });
  });

  it('counts the action of one whom nobody has seen to be late', async () => {
    const { rooms, wait, id, Ada } = await dealt({ clock: 5, rules: [] });
    await wait(DAY);
    const { news } = await valueOf(rooms.act(id, Ada, 'draw Ada'));
    expect(news.slice(3).map(({ text }) => text)).toEqual(['Ada draws 1 card']);
  });

  it('refuses the action of one whose move it has made', async () => {
    const { rooms, wait, id, Ada } = await timed({ rules: [] });
    await wait(10_000);
    expect(await codeOf(rooms.act(id, Ada, 'draw Ada'))).toBe('not-your-turn');
  });

  it('leaves a clean log under any rules, and no timer after the round', async () => {
    const seeds = fc.integer({ min: 1, max: 9999 });
    await fc.assert(
      fc.asyncProperty(seeds, fc.subarray([...RULE_NAMES]), async (seed, rules) => {
        const { rooms, wait, look, held, id } = await timed({ rules, pace: 0 }, { seed });
        await wait(DAY);
        expect([(await look()).turn, held() <= 1]).toEqual([null, true]);
        expect((await checkLog(reader(await logOf(rooms, id)))).status).toBe('clean');
      }),
      { seed: 24, numRuns: 15 },
    );
  });
});
