// The rooms were stored by release dff98b0, one in each status. Each person's token is their name.
import { MemoryLogReader, MemoryRoomServices } from '@arbitro/adapters/memory';
import { systemServices } from '@arbitro/adapters/system';
import { checkLog, Rooms } from '@arbitro/domain-uno';
import { describeOnEachDatabase } from '../../test/databases.js';
import { fixture } from '../../test/release.js';

describeOnEachDatabase((getDatabase) => {
  it.each(fixture('dff98b0/rooms'))('a room stored $name plays to a clean end', async (stored) => {
    const database = getDatabase();
    const id = crypto.randomUUID();
    for (let version = 0; version < stored.version; version++)
      await database.rooms.save({ ...stored.room, id }, version, {
        lines: version === 0 ? stored.lines : [],
      });
    const services = new MemoryRoomServices({ now: 1000 });
    const rooms = new Rooms(database.rooms, database.roomNotifier, {
      ...services,
      hash: systemServices.hash,
    });
    expect((await rooms.find(id, 'Ada')).value).toMatchObject({ ...stored.view, id });

    let view = (await rooms.find(id)).value;
    while (view.status !== 'over') {
      const { turn } = view;
      if (turn === null) await rooms.deal(id, 'Ada');
      else if (view.players.find(({ name }) => name === turn).bot) await services.advance(1000);
      else await rooms.act(id, turn, (await rooms.find(id, turn)).value.you.actions[0]);
      view = (await rooms.find(id)).value;
    }
    let log = '';
    for await (const chunk of (await rooms.log(id)).value) log += chunk;
    expect(await checkLog(new MemoryLogReader(log))).toMatchObject({
      status: 'clean',
      matchWinner: expect.any(String),
    });
  });
});
