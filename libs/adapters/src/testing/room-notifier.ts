import type { Room, RoomNotifier, RoomStore } from '@arbitro/domain-uno';
import { describe, expect, it } from '@jest/globals';
import { aRoom } from './a-room.js';

/** Two ends of one notifier, as two processes would have them. They may be the same object. */
export interface NotifierUnderTest {
  readonly publisher: RoomNotifier;
  readonly subscriber: RoomNotifier;
  /** For a notifier that polls a store: each version is saved there before it is published. */
  readonly store?: RoomStore;
}

async function saveAndPublish(
  { publisher, store }: NotifierUnderTest,
  room: Room,
  version: number,
): Promise<void> {
  await store?.save(room, version - 1, { lines: [] });
  publisher.publish(room.id, version);
}

function listen(
  { subscriber }: NotifierUnderTest,
  { id }: Room,
): { heard: number[]; stop(): void } {
  const heard: number[] = [];
  return { heard, stop: subscriber.subscribe(id, (version) => heard.push(version)) };
}

async function expectToHear(heard: number[], version: number): Promise<void> {
  for (let tries = 0; tries < 400 && !heard.includes(version); tries++)
    await new Promise((resolve) => setTimeout(resolve, 10));
  expect(heard).toContain(version);
}

/** The contract of RoomNotifier, as a Jest suite. */
export function describeRoomNotifier(
  name: string,
  create: () => NotifierUnderTest | Promise<NotifierUnderTest>,
): void {
  describe(`${name} is a RoomNotifier`, () => {
    it("tells each of a room's listeners of its latest version, and no other listener", async () => {
      const [ends, room, other] = [await create(), await aRoom(), await aRoom()];
      for (const each of [room, other]) await saveAndPublish(ends, each, 1);
      const listeners = [listen(ends, room), listen(ends, room), listen(ends, other)];
      for (const version of [2, 3]) await saveAndPublish(ends, room, version);
      for (const { heard } of listeners.slice(0, 2)) await expectToHear(heard, 3);
      expect(listeners[2]!.heard.filter((version) => version > 1)).toEqual([]);
      for (const { stop } of listeners) stop();
    }, 15_000);

    it('does not notify a listener that has unsubscribed, and lets it unsubscribe twice', async () => {
      const [ends, room] = [await create(), await aRoom()];
      await saveAndPublish(ends, room, 1);
      const gone = listen(ends, room);
      gone.stop();
      const staying = listen(ends, room);
      gone.stop();
      await saveAndPublish(ends, room, 2);
      await expectToHear(staying.heard, 2);
      expect(gone.heard).not.toContain(2);
      staying.stop();
    }, 15_000);
  });
}
