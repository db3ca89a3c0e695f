// The rooms were stored by release d0a0166. They have a clock, bots of several levels and an end.
import { playToEnd, restoreRoom } from '../../test/d0a0166.js';
import { describeOnEachDatabase } from '../../test/databases.js';
import { fixture } from '../../test/release.js';

describeOnEachDatabase((getDatabase) => {
  it.each(fixture('d0a0166/rooms'))('a room stored $name plays on', async (stored) => {
    const database = getDatabase();
    const restored = await restoreRoom(stored, database.rooms, database.roomNotifier);
    const { id, rooms } = restored;
    expect((await rooms.find(id, 'Ada')).value).toMatchObject({ ...stored.view, id });
    expect(await playToEnd(restored)).toEqual(stored.end);
  });
});
