import { fieldPathsOf, withoutField } from '../../test/fields.js';
import { MemoryRoomStore } from '../memory/index.js';
import { completeRoom, expectEveryRoomFieldKept } from './complete-room.js';

it.each(fieldPathsOf(completeRoom('id')))('the suite fails a store that drops %s', async (path) => {
  class LossyStore extends MemoryRoomStore {
    async load(id) {
      const { room, version } = await super.load(id);
      return { room: withoutField(room, path), version };
    }
  }
  await expect(expectEveryRoomFieldKept(new LossyStore())).rejects.toThrow(/toEqual|deep equality/);
});
