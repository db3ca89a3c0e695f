import type { RoomStore } from '@arbitro/domain-uno';
import { describe, expect, it } from '@jest/globals';
import { aRoom } from './a-room.js';
import { expectEveryRoomFieldKept } from './complete-room.js';

async function linesOf(store: RoomStore, id: string): Promise<string[]> {
  const lines: string[] = [];
  for await (const batch of store.readLog(id)) lines.push(...batch);
  return lines;
}

/** The contract of RoomStore, races included, as a Jest suite. The store need not be empty. */
export function describeRoomStore(
  name: string,
  create: () => RoomStore | Promise<RoomStore>,
): void {
  describe(`${name} is a RoomStore`, () => {
    it.each(['nobody', '', "'; --", 'a\0b'])('has no room with the id %j', async (id) => {
      expect(await (await create()).load(id)).toBeUndefined();
    });

    it('returns each room as it was saved, with its own log and requests', async () => {
      const [store, room, other] = [await create(), await aRoom(), await aRoom()];
      const request = { key: 'key', action: `draw Zoë' # "\\\0` };
      const changed = { ...room, rematch: other.id };
      expect(await store.save(other, 0, { lines: ['elsewhere'] })).toBe(true);
      expect(await store.save(room, 0, { lines: [] })).toBe(true);
      expect(await store.load(room.id)).toEqual({ room, version: 1 });
      expect(await store.save(room, 1, { lines: ['2 players', "Zoë'"] })).toBe(true);
      expect(await store.save(changed, 2, { lines: [], request })).toBe(true);
      expect(await store.load(room.id)).toEqual({ room: changed, version: 3 });
      expect(await linesOf(store, room.id)).toEqual(['2 players', "Zoë'"]);
      expect(await store.findRequest(room.id, 'key')).toBe(request.action);
      expect(await store.findRequest(room.id, 'KEY')).toBeUndefined();
      expect(await store.findRequest(other.id, 'key')).toBeUndefined();
    });

    it('keeps every field of a room, the optional ones too', async () => {
      await expectEveryRoomFieldKept(await create());
    });

    it('keeps a long log in order', async () => {
      const [store, room] = [await create(), await aRoom()];
      const lines = Array.from({ length: 250 }, (_, i) => `line ${i}`);
      for (const [version, line] of lines.entries())
        await store.save(room, version, { lines: [line] });
      expect(await linesOf(store, room.id)).toEqual(lines);
    }, 30_000);

    it('refuses a save that is based on another version, and changes nothing', async () => {
      const [store, room] = [await create(), await aRoom()];
      const entry = { lines: ['late'], request: { key: 'key', action: 'late' } };
      expect(await store.save(room, 1, entry)).toBe(false);
      await store.save(room, 0, { lines: [] });
      for (const version of [0, 2])
        expect(await store.save({ ...room, pace: 1 }, version, entry)).toBe(false);
      expect(await store.load(room.id)).toEqual({ room, version: 1 });
      expect(await linesOf(store, room.id)).toEqual([]);
      expect(await store.findRequest(room.id, 'key')).toBeUndefined();
    });

    it.each([0, 1])('lets exactly one of many saves on version %i win', async (version) => {
      const [store, room] = [await create(), await aRoom()];
      if (version > 0) await store.save(room, 0, { lines: [] });
      const saved = await Promise.all(
        Array.from({ length: 20 }, (_, pace) =>
          store.save({ ...room, pace }, version, { lines: [`${pace}`] }),
        ),
      );
      const pace = saved.indexOf(true);
      expect(saved.filter(Boolean)).toHaveLength(1);
      expect(await store.load(room.id)).toEqual({ room: { ...room, pace }, version: version + 1 });
      expect(await linesOf(store, room.id)).toEqual([`${pace}`]);
    });
  });
}
