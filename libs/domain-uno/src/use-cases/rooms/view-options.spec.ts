import { dealt, seat, valueOf } from '../../../test/rooms.js';

it.each([true, false])('a view says before the deal whether calls are on: %s', async (calls) => {
  const { rooms, id } = await seat({ calls });
  expect((await valueOf(rooms.find(id))).calls).toBe(calls);
});

it('a view tells only the player who missed a turn, until they act again', async () => {
  const table = await dealt({ clock: 10, calls: false });
  const { rooms, id, wait } = table;
  const viewOf = (name) => valueOf(rooms.find(id, table[name]));
  const { turn: late, players } = await viewOf();
  const other = players.find(({ name }) => name !== late).name;
  await wait(10_000);
  const views = [await viewOf(late), await viewOf(other), await viewOf()];
  expect(views.map(({ missedTurn }) => missedTurn)).toEqual([true, false, false]);

  await rooms.act(id, table[other], `draw ${other}`);
  await rooms.act(id, table[other], `pass ${other}`);
  expect((await valueOf(rooms.act(id, table[late], `draw ${late}`))).missedTurn).toBe(false);
});
