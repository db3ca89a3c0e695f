import { dealt, hosting, logOf, playRound, seat, valueOf } from '../../../test/rooms.js';
import { describeEvent } from '../../index.js';

const TWO = [{ name: 'Ada' }, { name: 'Ben' }];
const idsFrom1 = (news) => news.every(({ id }, i) => id === i + 1);

describe('news', () => {
  it('tells of the seats as data', async () => {
    const { rooms, id, Ada, Ben } = await seat();
    await rooms.addBot(id, Ada);
    await rooms.remove(id, Ada, 'Alice');
    await rooms.deal(id, Ada);
    await rooms.leave(id, Ben);
    const { news } = await valueOf(rooms.takeBack(id, Ben));
    expect(news.map(({ event, text }) => `${event.kind} ${event.player}: ${text}`)).toEqual([
      'sat-down Ada: Ada sits down',
      'sat-down Ben: Ben sits down',
      'sat-down Alice: Alice sits down',
      'left Alice: Alice leaves',
      expect.stringMatching(/^dealt Ada: Round 1 opens with /),
      'bot-took-seat Ben: A bot plays for Ben',
      'came-back Ben: Ben is back',
    ]);
  });

  it("holds the game's own events, and no hand", async () => {
    const table = await dealt({ points: 1 });
    const { news } = await playRound(table);
    expect(news.map(({ event }) => describeEvent(event))).toEqual(news.map(({ text }) => text));
    expect(news.slice(-3).map(({ event }) => event.kind)).toEqual(['won', 'scored', 'match-won']);
    expect(JSON.stringify(news)).not.toContain('hand"');
  });

  it('keeps all of a long change, and then lets it go', async () => {
    const { rooms, id, Ada, Ben } = await dealt({ pace: 0 });
    await rooms.leave(id, Ben);
    const { news } = await valueOf(rooms.leave(id, Ada));
    expect([news.length > 40, idsFrom1(news)]).toEqual([true, true]);
    const later = await valueOf(rooms.takeBack(id, Ada));
    expect(later.news.slice(0, -1)).toEqual(news.slice(-20));
  });
});

describe('following a room', () => {
  it.sweep('gives each item of a match at pace 0 once, and then lets go', async () => {
    const { rooms, wait, held } = hosting();
    const { id } = await valueOf(rooms.openForBots(TWO, { pace: 0, points: 3000 }));
    const [heard, versions] = [[], []];
    await rooms.follow(id, undefined, (news, { version }) => {
      heard.push(...news);
      versions.push(version);
    });
    await wait(0);
    expect([idsFrom1(heard), heard.at(-1).event.kind]).toEqual([true, 'match-won']);
    expect(versions.length).toBeGreaterThan(1);
    const plays = (await logOf(rooms, id)).match(/^(?!hand)\S+ \S+ (Ada|Ben)$/gm);
    expect(heard.filter(({ event }) => event.kind === 'played')).toHaveLength(plays.length);
    expect(held()).toBe(0);
  });

  it("misses nothing of another server's change while it plays on from there", async () => {
    const { rooms, anotherServer, wait, id, Ada, Ben } = await dealt({ pace: 0 });
    const heard = [];
    await rooms.follow(id, undefined, (news) => heard.push(...news));
    const other = anotherServer();
    await Promise.all([other.leave(id, Ben), other.leave(id, Ada), rooms.deal(id, Ada)]);
    await Promise.all([rooms.leave(id, Ada), rooms.takeBack(id, Ben), rooms.takeBack(id, Ada)]);
    await wait(0);
    const { news } = await valueOf(rooms.find(id));
    expect([idsFrom1(heard), heard.at(-1)]).toEqual([true, news.at(-1)]);
  });

  it('that is over gives its end once, and holds nothing', async () => {
    const { rooms, held, id, Ada } = await dealt();
    await rooms.end(id, Ada);
    const heard = [];
    await rooms.follow(id, Ada, (news, { you }) => heard.push([news.at(-1).text, you.name]));
    expect([heard, held()]).toEqual([[['Ada ends the match, in a tie', 'Ada']], 0]);
  });

  it('that is deleted is reported, and stops', async () => {
    const { rooms, store, notifier, wait, held, errors, id } = await dealt();
    await rooms.follow(id, undefined, () => {});
    store.rows.delete(id);
    notifier.publish(id, Infinity);
    await wait(0);
    expect([errors, held()]).toEqual([[`the room ${id} has been deleted`], 0]);
  });
});
