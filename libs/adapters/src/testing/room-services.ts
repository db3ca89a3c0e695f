import type { RoomServices } from '@arbitro/domain-uno';
import { describe, expect, it } from '@jest/globals';

/** RoomServices, and the way to let their time pass. */
export interface ServicesUnderTest {
  readonly services: RoomServices;
  /** Resolves once the clock has gone on by this much at least; a real wait, if left out. */
  wait?(ms: number): Promise<void>;
}

const sleep = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/** The contract of RoomServices, as a Jest suite. */
export function describeRoomServices(
  name: string,
  create: () => ServicesUnderTest | Promise<ServicesUnderTest>,
): void {
  describe(`${name} are RoomServices`, () => {
    it('never give an id twice, and each can stand in a URL', async () => {
      const { services } = await create();
      const ids = Array.from({ length: 100 }, () => services.newId());
      expect(new Set(ids).size).toBe(100);
      expect(ids.map(encodeURIComponent)).toEqual(ids);
    });

    it('hash a token alike each time, unlike any other, and into plain text', async () => {
      const { services } = await create();
      const tokens = ['Ada', 'ada', 'Zoë', '', 'a\0b'];
      const hashAll = (): Promise<string[]> => Promise.all(tokens.map((it) => services.hash(it)));
      const hashes = await hashAll();
      expect(await hashAll()).toEqual(hashes);
      expect(new Set([...hashes, ...tokens]).size).toBe(2 * tokens.length);
      for (const hash of hashes) expect(hash).toMatch(/^[!-~]+$/);
    });

    it('give numbers from 0 up to 1, from all of that range', async () => {
      const { random } = (await create()).services;
      const tenths = new Set(Array.from({ length: 1000 }, () => Math.floor(random() * 10)));
      expect([...tenths].sort()).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8, 9]);
    });

    it('run work once, in the order of its times, and none that was cancelled', async () => {
      const { services, wait = sleep } = await create();
      const [start, done] = [services.now(), [] as string[]];
      services.after(40, () => done.push('late'));
      services.after(0, () => done.push('soon'));
      services.after(20, () => done.push('cancelled'))();
      const cancel = services.after(60_000, () => done.push('not yet'));
      expect(done).toEqual([]);
      await wait(80);
      cancel();
      expect(done).toEqual(['soon', 'late']);
      expect(services.now()).toBeGreaterThanOrEqual(start + 40);
    });
  });
}
