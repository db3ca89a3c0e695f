// What a rule throws or returns may name a hidden card, so only the operator may see it.
import { dealt, valueOf } from '../../../test/rooms.js';
import { unoWith } from '../../../test/team-rules.js';
import { RuleError } from '../../index.js';

const SECRET = 'Ben holds a secret card';
const throwing = (error) => () => {
  throw error;
};

async function roomWithBrokenRule(hook, fail, options) {
  let isBroken = false;
  const uno = unoWith({ [hook]: () => isBroken && fail() });
  const table = await dealt({ rules: ['ours'], ...options }, { uno });
  isBroken = true;
  return table;
}

describe.each([
  ['an error', throwing(new Error(SECRET))],
  ['a string', throwing(SECRET)],
  ['a RuleError of its own', throwing(new RuleError('no-way-on', SECRET))],
  ['an invalid answer', () => ({ why: 'wait', waitsFor: SECRET })],
])('when a rule fails with %s', (_, fail) => {
  it('views and refusals have only its name, and repeated views report it once', async () => {
    const { rooms, errors, id, Ada, Ben } = await roomWithBrokenRule('forbids', fail);
    for (const token of [undefined, Ada, Ben, undefined])
      expect((await valueOf(rooms.find(id, token))).stopped).toBe('the rule ours failed');
    expect(errors).toEqual([expect.stringContaining(SECRET)]);
    expect((await rooms.act(id, Ada, 'draw Ada')).refusal).toEqual({
      code: 'rule-failed',
      message: 'the rule ours failed',
    });
    expect(errors).toHaveLength(2);
  });

  it('the news of the bots has only its name, and their retries report nothing new', async () => {
    const { rooms, store, wait, errors, id, Ada } = await roomWithBrokenRule('forbids', fail);
    await rooms.watch(id, undefined, () => {});
    const { news } = await valueOf(rooms.leave(id, Ada));
    await wait(600_000);
    expect(news.at(-1).text).toBe('The bots stop: the rule ours failed');
    expect(store.rows.get(id).json).not.toContain(SECRET);
    expect(errors).toEqual([expect.stringContaining(SECRET)]);
  });
});

it('a rule that fails in a move for the clock is only named', async () => {
  const uno = unoWith({
    forbids: ({ table }) => table.after.kind === 'draw' && throwing(new Error(SECRET))(),
  });
  const options = { rules: ['ours', 'play-drawn'], clock: 5 };
  const { rooms, wait, errors, id } = await dealt(options, { uno });
  await wait(5000);
  const { news } = await valueOf(rooms.find(id));
  expect(news.at(-1).event).toEqual({
    kind: 'bots-stopped',
    code: 'rule-failed',
    reason: 'the rule ours failed',
  });
  expect(errors).toEqual([expect.stringContaining(SECRET)]);
});

it('the clock of a watched room goes on when a rule works again', async () => {
  let isBroken = true;
  const fail = () => isBroken && throwing(new Error(SECRET))();
  const { rooms, wait, id } = await roomWithBrokenRule('forbids', fail, { clock: 50 });
  const texts = [];
  await rooms.follow(id, undefined, (news) => texts.push(...news.map(({ text }) => text)));
  await wait(1000);
  isBroken = false;
  await wait(59_000);
  expect(texts).toContain('Ada runs out of time');
});

it.each([
  [`the rule ours failed in forbids: ${SECRET}`, 'the rule ours failed'],
  [SECRET, 'a rule failed'],
])('news that 1.1.0 stored as "%s" is shown as "%s"', async (stored, shown) => {
  const itemWith = (reason) => ({
    id: 9,
    text: `The bots stop: ${reason}`,
    event: { kind: 'bots-stopped', code: 'rule-failed', reason },
  });
  const { rooms, store, id } = await dealt();
  const { room, version } = await store.load(id);
  await store.save({ ...room, news: [itemWith(stored)] }, version, { lines: [] });
  expect((await valueOf(rooms.find(id))).news).toEqual([itemWith(shown)]);
});
