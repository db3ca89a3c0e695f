import { createTestServer, dealt, logOf, playRound, seat, valueOf } from '../../../test/rooms.js';
import { describeEvent } from '../../index.js';

const TWO_BOTS = [{ name: 'Ada' }, { name: 'Ben' }];
const hasIdsWithoutGaps = (news) => news.every(({ id }, i) => id === i + 1);

describe('news', () => {
  it('has an event for each change of seats', async () => {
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

  it('keeps all items of a long change, and drops the old ones at the next change', async () => {
    const { rooms, id, Ada, Ben } = await dealt({ pace: 0 });
    await rooms.leave(id, Ben);
    const { news } = await valueOf(rooms.leave(id, Ada));
    expect([news.length > 40, hasIdsWithoutGaps(news)]).toEqual([true, true]);
    const later = await valueOf(rooms.takeBack(id, Ada));
    expect(later.news.slice(0, -1)).toEqual(news.slice(-20));
  });
});

describe('following a room', () => {
  it.sweep('gives each item of a match at pace 0 once, and then unsubscribes', async () => {
    const { rooms, wait, openHandles } = createTestServer();
    const { id } = await valueOf(rooms.openForBots(TWO_BOTS, { pace: 0, points: 3000 }));
    const received = [];
    const versions = [];
    await rooms.follow(id, undefined, (news, { version }) => {
      received.push(...news);
      versions.push(version);
    });
    await wait(0);
    expect([hasIdsWithoutGaps(received), received.at(-1).event.kind]).toEqual([true, 'match-won']);
    expect(versions.length).toBeGreaterThan(1);
    const plays = (await logOf(rooms, id)).match(/^(?!hand)\S+ \S+ (Ada|Ben)$/gm);
    expect(received.filter(({ event }) => event.kind === 'played')).toHaveLength(plays.length);
    expect(openHandles()).toBe(0);
  });

  it("misses no news of another server's change when its own server changes the room next", async () => {
    const { rooms, anotherServer, wait, id, Ada, Ben } = await dealt({ pace: 0 });
    const received = [];
    await rooms.follow(id, undefined, (news) => received.push(...news));
    const other = anotherServer();
    await Promise.all([other.leave(id, Ben), other.leave(id, Ada), rooms.deal(id, Ada)]);
    await Promise.all([rooms.leave(id, Ada), rooms.takeBack(id, Ben), rooms.takeBack(id, Ada)]);
    await wait(0);
    const { news } = await valueOf(rooms.find(id));
    expect([hasIdsWithoutGaps(received), received.at(-1)]).toEqual([true, news.at(-1)]);
  });

  it.each([
    [0, [1, 2, 3, 4, 5]],
    [2, [3, 4, 5]],
    [3, [4, 5]],
    [4, [5]],
  ])('after item %i gives the items %j', async (after, expected) => {
    const { rooms, wait, id, Ben } = await dealt();
    const received = [];
    await rooms.follow(id, undefined, (news) => received.push(...news), { after });
    await rooms.leave(id, Ben);
    await rooms.takeBack(id, Ben);
    await wait(0);
    expect(received.map((item) => item.id)).toEqual(expected);
  });

  it.each([-1, 1.5, '3', null, NaN])('after item %p is refused', async (after) => {
    const { rooms, id } = await dealt();
    const { refusal } = await rooms.follow(id, undefined, () => {}, { after });
    expect(refusal.code).toBe('bad-option');
  });

  it('takes onFailure alone or in the options', async () => {
    const { rooms, wait, errors, id } = await dealt();
    const failures = [];
    const onFailure = (error) => failures.push(error);
    await rooms.follow(id, undefined, () => Promise.reject('alone'), onFailure);
    await rooms.follow(id, undefined, () => Promise.reject('in the options'), { onFailure });
    await wait(0);
    expect([failures, errors]).toEqual([['alone', 'in the options'], []]);
  });

  it('that is over gives the final news once, and leaves no timer or subscription', async () => {
    const { rooms, openHandles, id, Ada } = await dealt();
    await rooms.end(id, Ada);
    const received = [];
    await rooms.follow(id, Ada, (news, { you }) => received.push([news.at(-1).text, you.name]));
    expect([received, openHandles()]).toEqual([[['Ada ends the match, in a tie', 'Ada']], 0]);
  });

  it('that is deleted reports an error, and stops', async () => {
    const { rooms, store, notifier, wait, openHandles, errors, id } = await dealt();
    await rooms.follow(id, undefined, () => {});
    store.rows.delete(id);
    notifier.publish(id, Infinity);
    await wait(0);
    expect([errors, openHandles()]).toEqual([[`the room ${id} has been deleted`], 0]);
  });
});
