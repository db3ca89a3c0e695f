import type { RoomServices } from '@arbitro/domain-uno';
import { describe, expect, it } from '@jest/globals';

/** The services to test, and a function that moves their clock forward. */
export interface ServicesUnderTest {
  readonly services: RoomServices;
  /** Resolves when the clock has advanced by at least `ms`. The default waits in real time. */
  wait?(ms: number): Promise<void>;
}

const sleep = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/** The contract of RoomServices, as a Jest suite. */
export function describeRoomServices(
  name: string,
  create: () => ServicesUnderTest | Promise<ServicesUnderTest>,
): void {
  describe(`${name} are RoomServices`, () => {
    it('make ids that are unique and safe in a URL', async () => {
      const { services } = await create();
      const ids = Array.from({ length: 100 }, () => services.newId());
      expect(new Set(ids).size).toBe(100);
      expect(ids.map(encodeURIComponent)).toEqual(ids);
    });

    it('give each token its own hash, which never changes and is printable ASCII', async () => {
      const { services } = await create();
      const tokens = ['Ada', 'ada', 'Zoë', '', 'a\0b'];
      const hashAll = (): Promise<string[]> => Promise.all(tokens.map((it) => services.hash(it)));
      const hashes = await hashAll();
      expect(await hashAll()).toEqual(hashes);
      expect(new Set([...hashes, ...tokens]).size).toBe(2 * tokens.length);
      for (const hash of hashes) expect(hash).toMatch(/^[!-~]+$/);
    });

    it('give random numbers that cover the range from 0 up to 1', async () => {
      const { random } = (await create()).services;
      const tenths = new Set(Array.from({ length: 1000 }, () => Math.floor(random() * 10)));
      expect([...tenths].sort()).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8, 9]);
    });

    it('run each timer once and in order, unless it was cancelled', async () => {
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
